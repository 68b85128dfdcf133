package dev.mcts.core;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Policy;
import dev.mcts.api.Seat;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.internal.Checks;
import dev.mcts.core.internal.hidden.OpenProblems;
import dev.mcts.core.internal.match.Agents;
import dev.mcts.core.internal.match.Episode.Agent;
import dev.mcts.core.internal.match.ParallelJobs;
import dev.mcts.core.internal.match.Referee;
import dev.mcts.core.internal.match.Seatings;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Plays whole games between planners and rules, to compare them by their scores.
 *
 * <pre>{@code
 * Standings standings = Matches.of(game, start)
 *         .randomOpening(2)
 *         .planner("UCT", Budget.simulations(1_000), seed -> Mcts.builder().planner(UCT).seed(seed).build(game))
 *         .policy("random", game::randomAction)
 *         .play();
 * standings.score("UCT");
 * }</pre>
 *
 * <p>A <em>round</em> is one opening and one stream of chance, played until every contender has had every seat: two games
 * for two contenders. If there are fewer contenders than seats they alternate around the table, and if there are more, every
 * group of them plays. Each seat of each game gets a new planner. Under simulation budgets the results depend on the seed
 * alone. Under time budgets, use no more threads than there are idle cores.
 *
 * <p>This is a builder: each setter changes it and returns it. The functions given to it are called from several threads at
 * once, and must not change the states that they are shown.
 *
 * @param <S> the state
 * @param <R> what contenders decide from: the state, a view or a seat
 * @param <A> the action
 */
public final class Matches<S, R, A> {
    private static final int MAX_ROUNDS = 1_000_000;
    private static final int MAX_THREADS = 1_024;
    private static final String CANDIDATE = "the setting under test";

    /**
     * A game that has been played.
     *
     * @param round counted from 0
     * @param seats who had each seat
     * @param payoffs those of each seat, or none if the game was cut off
     * @param end the last state
     * @param <S> the state
     */
    public record Result<S>(int round, List<String> seats, List<Double> payoffs, S end) {}

    /**
     * What {@link #tune} has found.
     *
     * @param setting the candidate that did best
     * @param score its score in further rounds, which took no part in choosing it
     * @param <T> the setting
     */
    public record Tuned<T>(T setting, WinRate score) {}

    private final Referee<S, R, A, ?> referee;
    private final Map<String, LongFunction<Agent<R, A>>> contenders = new LinkedHashMap<>();
    private Function<UniformRandomProvider, ? extends S> starts;
    private int rounds = 50;
    private int openingMoves;
    private int maxMoves = 10_000;
    private int threads = Runtime.getRuntime().availableProcessors();
    private long seed;
    private LongSupplier ticker = System::nanoTime;
    private Consumer<? super Result<S>> afterEach = result -> {};

    private Matches(Referee<S, R, A, ?> referee, Function<UniformRandomProvider, ? extends S> starts) {
        this.referee = referee;
        this.starts = starts;
    }

    /** Returns matches of a game without chance. */
    public static <S, A> Matches<S, S, A> of(Game<S, A> game, S start) {
        return new Matches<>(Referee.ofOpen(Simulator.ofGame(game)), always(start));
    }

    /** Returns matches of a game with chance. */
    public static <S, A> Matches<S, S, A> of(StochasticGame<S, A> game, S start) {
        return new Matches<>(Referee.ofOpen(Simulator.ofStochasticGame(game)), always(start));
    }

    /** Returns matches of a game with secrets. Each round has its own deal, and contenders see only their views. */
    public static <S, V, A> Matches<S, V, A> of(HiddenGame<S, V, A> game) {
        return new Matches<>(Referee.ofHidden(game), game::start);
    }

    /** Returns matches of a game of simultaneous moves. */
    public static <S, A> Matches<S, Seat<S>, A> of(SimultaneousGame<S, A> game, S start) {
        return new Matches<>(Referee.ofSimultaneous(game, OpenProblems.ofSimultaneousGame(game)), always(start));
    }

    /**
     * Sets how many rounds are played. The default is 50.
     *
     * @throws IllegalArgumentException if {@code rounds} is not in [1, 1,000,000]
     */
    public Matches<S, R, A> rounds(int rounds) {
        this.rounds = Checks.between("rounds", rounds, 1, MAX_ROUNDS);
        return this;
    }

    /** Draws each round's start, such as from a book of openings, in place of the one given at first. */
    public Matches<S, R, A> starts(Function<UniformRandomProvider, ? extends S> starts) {
        this.starts = requireNonNull(starts, "starts");
        return this;
    }

    /**
     * Begins each round with so many random moves, so that players who never vary do not repeat one game. An opening that
     * ends the game is drawn again. The default is 0.
     *
     * @throws IllegalArgumentException if {@code moves} is negative
     */
    public Matches<S, R, A> randomOpening(int moves) {
        openingMoves = Checks.atLeast("randomOpening", moves, 0);
        return this;
    }

    /**
     * Sets the moves after which a live game is cut off, and counts as a draw. The default is 10,000.
     *
     * @throws IllegalArgumentException if {@code moves} is less than 1
     */
    public Matches<S, R, A> maxMoves(int moves) {
        maxMoves = Checks.atLeast("maxMoves", moves, 1);
        return this;
    }

    /**
     * Sets how many games are played at once. The default is the number of processors.
     *
     * @throws IllegalArgumentException if {@code threads} is not in [1, 1,024]
     */
    public Matches<S, R, A> threads(int threads) {
        this.threads = Checks.between("threads", threads, 1, MAX_THREADS);
        return this;
    }

    /** Sets the seed behind the openings, the chance and the planners' seeds. The default is 0. */
    public Matches<S, R, A> seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Sets the clock behind {@link Standings#timePerMove}, in nanoseconds. The default is the system's. */
    public Matches<S, R, A> ticker(LongSupplier nanos) {
        ticker = requireNonNull(nanos, "ticker");
        return this;
    }

    /** Sets what hears of each game, on the thread that played it: a progress bar's step, or a log. */
    public Matches<S, R, A> afterEach(Consumer<? super Result<S>> listener) {
        afterEach = requireNonNull(listener, "listener");
        return this;
    }

    /**
     * Adds a contender that searches with one budget at every move.
     *
     * @param plannerForSeed builds a new planner with the given seed
     * @throws IllegalArgumentException if the name is taken
     */
    public Matches<S, R, A> planner(String name, Budget budget, LongFunction<? extends Planner<R, A>> plannerForSeed) {
        Agents.add(contenders, name, Agents.ofPlanner(budget, budget, plannerForSeed));
        return this;
    }

    /**
     * Adds a contender that is any other program, from a random move to an engine of your own.
     *
     * @throws IllegalArgumentException if the name is taken
     */
    public Matches<S, R, A> policy(String name, Policy<R, A> policy) {
        Agents.add(contenders, name, Agents.ofPolicy(policy));
        return this;
    }

    /**
     * Plays all rounds. Whatever the game or a contender throws stops the rest and reaches the caller.
     *
     * @throws IllegalStateException if there are fewer than two contenders
     * @throws java.util.concurrent.CancellationException if the caller is interrupted, whose flag stays set
     * @throws ModelException if the game breaks its contract, or a policy's action is not legal
     */
    public Standings play() {
        if (contenders.size() < 2) {
            throw new IllegalStateException("a match needs two contenders: add planners or policies first");
        }
        return play(contenders, rounds, seed);
    }

    /**
     * Finds the setting that scores best against the contenders. For two settings, make each candidate a record of both.
     * The candidates meet the same openings, and after each stage the worse half drops out. A stage takes about twice the
     * rounds of a match.
     *
     * @param planners builds a new planner with a setting and a seed
     * @throws IllegalArgumentException if there is no candidate
     * @throws IllegalStateException if there is no contender
     */
    public <T> Tuned<T> tune(
            List<T> candidates, Budget budget, BiFunction<? super T, Long, ? extends Planner<R, A>> planners) {
        Checks.refuse(candidates.isEmpty(), "tune needs at least 1 candidate, but got none");
        requireNonNull(planners, "planners");
        if (contenders.isEmpty()) {
            throw new IllegalStateException("there is nobody to tune against: add a planner or a policy first");
        }
        UniformRandomProvider seeds = Agents.generator(seed);
        Halving.Trial<T> trial = (setting, count, stageSeed) -> {
            Map<String, LongFunction<Agent<R, A>>> field = new LinkedHashMap<>(contenders);
            Agents.add(field, CANDIDATE, Agents.ofPlanner(budget, budget, own -> planners.apply(setting, own)));
            return play(field, count, stageSeed).score(CANDIDATE);
        };
        T best = Halving.best(candidates, rounds, seeds, trial);
        return new Tuned<>(best, trial.play(best, rounds, seeds.nextLong()));
    }

    private Standings play(Map<String, LongFunction<Agent<R, A>>> field, int count, long firstSeed) {
        List<String> names = List.copyOf(field.keySet());
        List<int[]> seatings = Seatings.of(names.size(), referee.seats());
        long[] seeds = Agents.generator(firstSeed).longs(count).toArray();
        Standings.Entry[][] played = new Standings.Entry[count][seatings.size()];
        ParallelJobs.run((long) count * seatings.size(), threads, job -> {
            int round = (int) (job / seatings.size());
            int game = (int) (job % seatings.size());
            List<String> seats = new ArrayList<>();
            Arrays.stream(seatings.get(game)).forEach(contender -> seats.add(names.get(contender)));
            Referee.Outcome<S> outcome = playOne(field, seats, seeds[round], game);
            played[round][game] = new Standings.Entry(seats, outcome.payoffs(), outcome.efforts());
            afterEach.accept(new Result<>(round, List.copyOf(seats), outcome.payoffs(), outcome.end()));
        });
        return new Standings(names, played);
    }

    private Referee.Outcome<S> playOne(
            Map<String, LongFunction<Agent<R, A>>> field, List<String> seats, long roundSeed, int game) {
        UniformRandomProvider world = Agents.generator(roundSeed);
        UniformRandomProvider seeds = Agents.generator(world.nextLong() + game);
        List<Agent<R, A>> agents = new ArrayList<>();
        seats.forEach(name -> agents.add(requireNonNull(field.get(name)).apply(seeds.nextLong())));
        return referee.play(referee.opening(starts, openingMoves, world), agents, maxMoves, world, ticker);
    }

    private static <S> Function<UniformRandomProvider, S> always(S start) {
        requireNonNull(start, "start");
        return rng -> start;
    }
}
