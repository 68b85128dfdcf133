package dev.mcts.core;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Belief;
import dev.mcts.api.Budget;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Policy;
import dev.mcts.api.Pomdp;
import dev.mcts.api.Seat;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.internal.Checks;
import dev.mcts.core.internal.hidden.OpenProblems;
import dev.mcts.core.internal.match.Agents;
import dev.mcts.core.internal.match.Course;
import dev.mcts.core.internal.match.Episode;
import dev.mcts.core.internal.match.Episode.Agent;
import dev.mcts.core.internal.match.ParallelJobs;
import dev.mcts.core.spi.Simulator;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Plays whole episodes of an {@link Mdp} or a {@link Pomdp}, or matches of a game that hides something, to compare planners or
 * settings by what they earn.
 *
 * <pre>{@code
 * Budget budget = Budget.simulations(300);
 * Comparison comparison = Episodes.of(mdp, start)
 *         .count(1_000)
 *         .planner("default", budget, seed -> Mcts.builder().planner(UCT).seed(seed).build(mdp))
 *         .planner("greedier", budget, seed -> Mcts.builder().planner(UCT).exploration(0.5).seed(seed).build(mdp))
 *         .play();
 * comparison.difference("greedier", "default");
 * }</pre>
 *
 * <p>Each episode gets a new planner, and every contender meets the same starts and the same stream of chance. Under
 * simulation budgets the returns depend on the seed alone: not on the threads, nor on who else takes part, and a
 * larger count only adds episodes. Under time budgets, use no more threads than there are idle cores.
 *
 * <p>This is a builder: each setter changes it and returns it. The functions given to it are called from several
 * threads at once.
 *
 * @param <S> what contenders decide from: a state, a belief, a view or a seat
 * @param <A> the action
 */
public final class Episodes<S, A> {
    private static final int MAX_COUNT = 10_000_000;
    private static final int MAX_THREADS = 1_024;

    private final Function<UniformRandomProvider, Course<?, S, A>> courses;
    private final Map<String, LongFunction<Agent<S, A>>> contenders = new LinkedHashMap<>();
    private int count = 100;
    private int maxSteps = 10_000;
    private int threads = Runtime.getRuntime().availableProcessors();
    private long seed;
    private LongSupplier ticker = System::nanoTime;
    private Runnable afterEach = () -> {};

    private Episodes(Function<UniformRandomProvider, Course<?, S, A>> courses) {
        this.courses = courses;
    }

    /** Returns episodes that all begin in one state. */
    public static <S, A> Episodes<S, A> of(Mdp<S, A> mdp, S start) {
        requireNonNull(start, "start");
        return withRandomStarts(mdp, rng -> start);
    }

    /**
     * Returns episodes that each begin in a state drawn from a belief. Contenders are given that belief, and then its
     * updates. If an update finds no live state, {@link #play} throws {@link IllegalStateException}.
     */
    public static <S, A, O> Episodes<Belief<S>, A> of(Pomdp<S, A, O> pomdp, Belief<S> start) {
        requireNonNull(pomdp, "pomdp");
        requireNonNull(start, "start");
        return new Episodes<>(world -> Course.ofPomdp(pomdp, start, world));
    }

    /** Returns games in which a contender has a seat drawn at random, and a rule has all the others. A return is a payoff. */
    public static <S, V, A> Episodes<V, A> against(HiddenGame<S, V, A> game, Policy<V, A> rival) {
        return matches(game, Agents.ofPolicy(rival));
    }

    /** Returns such games against a planner, of which {@code rivalForSeed} builds one for each game. */
    public static <S, V, A> Episodes<V, A> against(
            HiddenGame<S, V, A> game, Budget budget, LongFunction<? extends Planner<V, A>> rivalForSeed) {
        return matches(game, Agents.ofPlanner(budget, budget, rivalForSeed));
    }

    /** Returns games in which a contender has a seat drawn at random, and a rule has all the others. A return is a payoff. */
    public static <S, A> Episodes<Seat<S>, A> against(SimultaneousGame<S, A> game, S start, Policy<Seat<S>, A> rival) {
        return matches(game, start, Agents.ofPolicy(rival));
    }

    /** Returns such games against a planner, of which {@code rivalForSeed} builds one for each game. */
    public static <S, A> Episodes<Seat<S>, A> against(
            SimultaneousGame<S, A> game,
            S start,
            Budget budget,
            LongFunction<? extends Planner<Seat<S>, A>> rivalForSeed) {
        return matches(game, start, Agents.ofPlanner(budget, budget, rivalForSeed));
    }

    /** Returns episodes that each begin in a state drawn by {@code starts}. */
    public static <S, A> Episodes<S, A> withRandomStarts(
            Mdp<S, A> mdp, Function<UniformRandomProvider, ? extends S> starts) {
        requireNonNull(mdp, "mdp");
        requireNonNull(starts, "starts");
        return new Episodes<>(world -> Course.ofMdp(mdp, starts.apply(world)));
    }

    /**
     * Sets how many episodes each contender plays. The default is 100.
     *
     * @throws IllegalArgumentException if {@code count} is not in [1, 10,000,000]
     */
    public Episodes<S, A> count(int count) {
        this.count = Checks.between("count", count, 1, MAX_COUNT);
        return this;
    }

    /**
     * Sets the number of steps after which a live episode is cut off. The default is 10,000. A discounted episode also
     * ends once a reward would count for less than a millionth.
     *
     * @throws IllegalArgumentException if {@code steps} is less than 1
     */
    public Episodes<S, A> maxSteps(int steps) {
        this.maxSteps = Checks.atLeast("maxSteps", steps, 1);
        return this;
    }

    /**
     * Sets how many episodes are played at once. The default is the number of processors. Each holds a planner, so
     * with long searches lower this or the planners' {@code maxNodes}.
     *
     * @throws IllegalArgumentException if {@code threads} is not in [1, 1,024]
     */
    public Episodes<S, A> threads(int threads) {
        this.threads = Checks.between("threads", threads, 1, MAX_THREADS);
        return this;
    }

    /** Sets the seed behind the starts, the chance and the planners' seeds. The default is 0. */
    public Episodes<S, A> seed(long seed) {
        this.seed = seed;
        return this;
    }

    /**
     * Sets the clock behind {@link Comparison#timePerStep}, in nanoseconds. The default is the system's. A clock of
     * the current thread's processor time, given to the planners too, keeps a comparison fair on a busy machine.
     */
    public Episodes<S, A> ticker(LongSupplier nanos) {
        this.ticker = requireNonNull(nanos, "ticker");
        return this;
    }

    /** Sets what runs after each episode of each contender, on the thread that played it: a progress bar's step. */
    public Episodes<S, A> afterEach(Runnable action) {
        this.afterEach = requireNonNull(action, "action");
        return this;
    }

    /**
     * Adds a contender that searches with one budget at every step.
     *
     * @param plannerForSeed builds a new planner with the given seed
     * @throws IllegalArgumentException if the name is taken
     */
    public Episodes<S, A> planner(String name, Budget budget, LongFunction<? extends Planner<S, A>> plannerForSeed) {
        return planner(name, budget, budget, plannerForSeed);
    }

    /**
     * Adds a contender with one budget for the first step and another for the rest. With a {@code later} budget of
     * zero it plans once and then acts from memory.
     *
     * @param plannerForSeed builds a new planner with the given seed
     * @throws IllegalArgumentException if the name is taken
     */
    public Episodes<S, A> planner(
            String name, Budget first, Budget later, LongFunction<? extends Planner<S, A>> plannerForSeed) {
        return add(name, Agents.ofPlanner(first, later, plannerForSeed));
    }

    /**
     * Adds a contender that follows a rule and does not search: the baseline that a planner has to beat.
     *
     * @throws IllegalArgumentException if the name is taken
     */
    public Episodes<S, A> policy(String name, Policy<S, A> policy) {
        return add(name, Agents.ofPolicy(policy));
    }

    /**
     * Plays every contender's episodes. Whatever the problem or a planner throws stops the rest and reaches the caller.
     *
     * @throws IllegalStateException if there is no contender
     * @throws java.util.concurrent.CancellationException if the caller is interrupted, whose flag stays set
     * @throws ModelException if the problem breaks its contract
     */
    public Comparison play() {
        if (contenders.isEmpty()) {
            throw new IllegalStateException("there is nobody to play: add a planner or a policy first");
        }
        List<LongFunction<Agent<S, A>>> agents = List.copyOf(contenders.values());
        long[] seeds = Agents.generator(seed).longs(count).toArray();
        Episode[][] played = new Episode[agents.size()][count];
        // Contenders take turns, so that warming up and other load on the machine fall on all of them alike.
        ParallelJobs.run((long) count * agents.size(), threads, job -> {
            int contender = (int) (job % agents.size());
            int episode = (int) (job / agents.size());
            played[contender][episode] = playOne(agents.get(contender), seeds[episode]);
            afterEach.run();
        });
        Map<String, List<Episode>> byName = new LinkedHashMap<>();
        contenders.keySet().forEach(name -> byName.put(name, Arrays.asList(played[byName.size()])));
        return new Comparison(byName);
    }

    private Episode playOne(LongFunction<Agent<S, A>> agentForSeed, long episodeSeed) {
        UniformRandomProvider world = Agents.generator(episodeSeed);
        Agent<S, A> agent = agentForSeed.apply(world.nextLong());
        return Episode.play(courses.apply(world), agent, maxSteps, world, ticker);
    }

    private static <S, V, A> Episodes<V, A> matches(HiddenGame<S, V, A> game, LongFunction<Agent<V, A>> rivals) {
        Simulator<S, A> open = Simulator.ofHiddenGame(game);
        return new Episodes<>(world -> Course.ofHiddenGame(game, open, rival(rivals, world), world));
    }

    private static <S, A> Episodes<Seat<S>, A> matches(
            SimultaneousGame<S, A> game, S start, LongFunction<Agent<Seat<S>, A>> rivals) {
        Simulator<S, List<A>> open = OpenProblems.ofSimultaneousGame(game);
        requireNonNull(start, "start");
        return new Episodes<>(world -> Course.ofSimultaneousGame(game, open, start, rival(rivals, world), world));
    }

    private static <S, A> Function<S, A> rival(LongFunction<Agent<S, A>> rivals, UniformRandomProvider world) {
        Agent<S, A> agent = rivals.apply(world.nextLong());
        return shown -> agent.choose(shown, 0).action();
    }

    private Episodes<S, A> add(String name, LongFunction<Agent<S, A>> agentForSeed) {
        Agents.add(contenders, name, agentForSeed);
        return this;
    }
}
