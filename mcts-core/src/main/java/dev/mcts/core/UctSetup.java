package dev.mcts.core;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.internal.Checks;
import dev.mcts.core.internal.problem.World;
import dev.mcts.core.internal.remote.RemoteSetup;
import dev.mcts.core.internal.uct.UctAssembly;
import dev.mcts.core.internal.uct.UctHooks;
import dev.mcts.core.internal.uct.UctOptions;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.core.spi.Priors;
import dev.mcts.core.spi.RolloutSetup;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * UCT bound to a problem, ready for knowledge about it.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class UctSetup<S, A> extends RolloutSetup<S, A, UctSetup<S, A>> {
    private static final int LARGEST_BATCH = 65_536;

    private final UctOptions options;
    private final Simulator<S, A> problem;
    private @Nullable Supplier<? extends Priors<S, A>> priors;
    private @Nullable ToIntFunction<? super A> actionKeys;
    private @Nullable Supplier<? extends BatchEvaluator<S, A>> batchEvaluator;
    private int batchSize;
    private boolean mast;
    private boolean decisiveMoves;
    private @Nullable Distribution<S, A> workers;

    UctSetup(Settings settings, UctOptions options, Simulator<S, A> problem) {
        super(settings, problem);
        this.options = options;
        this.problem = problem;
    }

    /** Sets what is known of actions before they are tried. The factory is called once for each thread. */
    public UctSetup<S, A> priors(Supplier<? extends Priors<S, A>> factory) {
        priors = requireNonNull(factory, "factory");
        return this;
    }

    /**
     * Numbers the actions for RAVE, densely from 0 and below 2^20. Actions with one key count as the same, and one with
     * a negative key, such as a pass, is left out. By default they are matched by {@code equals}, which is slower and
     * cannot serve a rollout factory.
     */
    public UctSetup<S, A> actionKeys(ToIntFunction<? super A> keys) {
        actionKeys = requireNonNull(keys, "keys");
        return this;
    }

    /**
     * Sets whether a game's rollouts learn which actions do well, in whatever state (MAST). Six steps in ten then take the
     * action with the best mean payoff so far, and the others are chosen as before. It helps where a good action is good in
     * many positions. The default is false.
     */
    public UctSetup<S, A> mast(boolean mast) {
        this.mast = mast;
        return this;
    }

    /**
     * Sets whether the rollouts of a {@code Game} take a win in one: the highest declared payoff, or one above everyone
     * else's. Each step then tries every action, so it suits games that end suddenly and have few. The default is false.
     */
    public UctSetup<S, A> decisiveMoves(boolean decisiveMoves) {
        this.decisiveMoves = decisiveMoves;
        return this;
    }

    /**
     * Values states in batches, in place of rollouts, an evaluator and priors. Each thread collects its own batches for
     * its own evaluator from the factory. A batch is sent short if the tree offers too few distinct leaves, and the
     * budget's time and condition are checked between batches.
     *
     * @throws IllegalArgumentException if {@code size} is not from 1 to 65,536
     */
    public UctSetup<S, A> batchEvaluator(int size, Supplier<? extends BatchEvaluator<S, A>> factory) {
        Checks.between("batchEvaluator's size", size, 1, LARGEST_BATCH);
        batchEvaluator = requireNonNull(factory, "factory");
        batchSize = size;
        return this;
    }

    /**
     * Searches on other machines, as in {@code workers(Workers.root(cluster, definition))} with {@code mcts-cluster}.
     * The definition should set up the same problem and hooks as this.
     *
     * <p>It cannot be combined with {@code gumbel}. Leaf search also excludes {@code threads} and a batch evaluator, and
     * needs {@link #actionKeys} for RAVE.
     */
    public UctSetup<S, A> workers(Distribution<S, A> workers) {
        this.workers = requireNonNull(workers, "workers");
        return this;
    }

    /**
     * Opens this setup to {@code mcts-cluster}, the only module that can see the result's type.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"}) // Javadoc knows the tag.
    public RemoteSetup<S, A> forWorkers() {
        return new RemoteSetup<>(settings(), options, hooks(true), problem);
    }

    @Override
    protected boolean managesThreads() {
        return true;
    }

    @Override
    protected Search<S, A> newSearch(Simulator<S, A> simulator, UniformRandomProvider rng) {
        if (workers != null) {
            return workers.newSearch(this, simulator, rng);
        }
        UctAssembly<S, A> assembly =
                new UctAssembly<>(settings(), settings().threads(), false, options, hooks(false), simulator);
        return assembly.search(World.observed(), assembly.addThreads(rng, List.of()), options.stopEarly(), rng);
    }

    private UctHooks<S, A> hooks(boolean hasWorkers) {
        return new UctHooks<>(
                priors,
                actionKeys,
                batchEvaluator,
                batchSize,
                hasValueHooks(),
                hasEvaluator(),
                hasRolloutFactory(),
                hasWorkers,
                batchEvaluator == null ? rolloutSteps() : 0,
                new UctHooks.RolloutChoice<>(rolloutPolicy().orElse(null), mast, decisiveMoves),
                (simulator, keys, policy) -> policy != null
                        ? newRollout(simulator, Optional.ofNullable(keys), policy)
                        : keys == null ? newRollout(simulator) : newRollout(simulator, keys),
                this::newEvaluation);
    }
}
