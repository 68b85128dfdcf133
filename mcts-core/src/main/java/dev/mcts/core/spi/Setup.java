package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.Evaluator;
import dev.mcts.api.GameEvaluator;
import dev.mcts.api.Planner;
import dev.mcts.api.internal.Checks;
import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.internal.run.PaddedGenerator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;

/**
 * The second stage of building a planner: the problem is known, so hooks can mention its states and actions. Hooks
 * other than those from a {@code Supplier} are shared by all the planner's threads.
 *
 * @param <S> the state
 * @param <A> the action
 * @param <U> the subclass
 */
public abstract class Setup<S, A, U extends Setup<S, A, U>> {
    private final Settings settings;
    private final Simulator<S, A> problem;
    private @Nullable GameEvaluator<? super S> evaluator;

    /** Binds settings to a problem. */
    protected Setup(Settings settings, Simulator<S, A> problem) {
        this.settings = requireNonNull(settings, "settings");
        this.problem = requireNonNull(problem, "problem");
    }

    /**
     * Sets the worth of a live state of an {@code Mdp} where a simulation stops. The default is 0.
     *
     * @throws IllegalArgumentException if the problem is a game
     */
    public final U evaluator(Evaluator<? super S> evaluator) {
        requireNonNull(evaluator, "evaluator");
        Checks.refuse(!problem.isMdp(), "evaluator for a game must be (state, player) -> value");
        this.evaluator = (state, player) -> evaluator.value(state);
        return self();
    }

    /**
     * Sets the worth of a live state of a game where a simulation stops. The default is the middle of the payoffs
     * declared or seen.
     *
     * @throws IllegalArgumentException if the problem is an {@code Mdp}
     */
    public final U evaluator(GameEvaluator<? super S> evaluator) {
        requireNonNull(evaluator, "evaluator");
        Checks.refuse(problem.isMdp(), "evaluator for an Mdp must be state -> value");
        this.evaluator = evaluator;
        return self();
    }

    /**
     * Returns a new planner. Later changes to this setup do not reach it.
     *
     * @throws IllegalArgumentException if two settings cannot be combined
     */
    public final Planner<S, A> build() {
        Simulator<S, A> own = problem.fork();
        return drive(this::newSearches, state -> {
            if (own.isTerminal(state)) {
                throw new IllegalArgumentException("state must be live, but is terminal: " + state);
            }
            return own.snapshot(state);
        });
    }

    /**
     * Returns a planner that searches from roots of any type, such as beliefs. The search gets the planner's generator.
     *
     * @param acceptance checks a root on the caller's thread, and returns it or a copy that the caller cannot change
     */
    protected final <R, B> Planner<R, B> drive(
            Function<UniformRandomProvider, Search<R, B>> search, UnaryOperator<R> acceptance) {
        long seed = settings.seed().orElseGet(RandomSource::createLong);
        return new SearchDriver<>(search.apply(Generators.of(seed)), acceptance, seed, settings);
    }

    private Search<S, A> newSearches(UniformRandomProvider rng) {
        return settings.threads() == 1 || managesThreads()
                ? newSearch(problem.fork(), rng)
                : new MergedSearch<>(
                        Stream.generate(() -> newSearch(problem.fork(), new PaddedGenerator(rng.nextLong())))
                                .limit(settings.threads())
                                .collect(toUnmodifiableList()));
    }

    /** Returns a search that owns this simulator and generator. It is called during {@code build}, once a thread. */
    protected abstract Search<S, A> newSearch(Simulator<S, A> simulator, UniformRandomProvider rng);

    /**
     * Returns whether one search uses all the threads itself, through {@link Allowance#runOnThreads}. By default each
     * thread gets a search of its own, and their answers are merged.
     */
    protected boolean managesThreads() {
        return false;
    }

    /** Returns the settings of the first stage. */
    protected final Settings settings() {
        return settings;
    }

    /**
     * Returns one thread's way to value the state where a simulation ends, without moving: by its payoffs if it is
     * terminal, and otherwise by the evaluator or the default. It clears the returns first and checks every number.
     */
    protected final Rollout<S> newEvaluation(Simulator<S, A> simulator) {
        return newStaticEvaluation(simulator);
    }

    /** Returns whether an evaluator is set. */
    protected final boolean hasEvaluator() {
        return evaluator != null;
    }

    final StaticEvaluation<S> newStaticEvaluation(Simulator<S, A> simulator) {
        return new StaticEvaluation<>(simulator, evaluator);
    }

    @SuppressWarnings("unchecked") // U is the subclass by this class's contract.
    final U self() {
        return (U) this;
    }
}
