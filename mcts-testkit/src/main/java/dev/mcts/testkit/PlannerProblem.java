package dev.mcts.testkit;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Game;
import dev.mcts.api.Step;
import dev.mcts.api.StochasticGame;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * The problem that {@link PlannerContract} sets a planner, in whichever form the planner accepts. The contract keeps
 * hold of it, to make it fail on cue and to see which threads call it.
 *
 * <p>An episode has 12 steps. In step {@code n}, counted from 0, the actions are {@code n}, {@code n + 0.25} and
 * {@code n + 0.5}, so none is legal twice. Only the first two choices matter, and the highest is best. In the games,
 * two players take turns and their payoffs add up to 0.
 */
public final class PlannerProblem {
    static final Position START = new Position(0, 0);

    private static final int STEPS = 12;
    private static final int CHOICES = 2;
    private static final double SPAN = 0.5;
    /** Returns lie far from [0, 1], so that a value left on a planner's internal scale shows. */
    private static final double BASE = 1_000;

    private static final int UNIT = 100;
    private static final int MAX_SCORE = CHOICES * (2 * UNIT + 1);

    private final Set<Thread> callers = ConcurrentHashMap.newKeySet();
    private volatile boolean hasTwoPlayers;
    private volatile boolean hasIntervals;
    private volatile boolean paysNaN;
    private volatile @Nullable RuntimeException failure;

    /**
     * A state of the problem.
     *
     * @param step how many actions have been taken
     * @param score what they have earned for player 0
     */
    public record Position(int step, int score) {}

    PlannerProblem() {}

    /** Makes the actions of step {@code n} the whole interval from {@code n} to {@code n + 0.5}, except in a Game. */
    public PlannerProblem withIntervals() {
        hasIntervals = true;
        return this;
    }

    /** Returns the problem as an MDP. Its one coordinate lies in [0, 1], and a kernel bandwidth of 0.05 suits it. */
    public ContinuousMdp<Position, Double> asMdp() {
        return new AsMdp();
    }

    /** Returns the problem as a game without chance. */
    public Game<Position, Double> asGame() {
        hasTwoPlayers = true;
        return new AsGame();
    }

    /** Returns the problem as a game with chance. */
    public StochasticGame<Position, Double> asStochasticGame() {
        hasTwoPlayers = true;
        return new AsStochasticGame();
    }

    boolean isOver(Position position) {
        return position.step() == STEPS;
    }

    ActionSpace<Double> legal(Position position) {
        return hasIntervals
                ? ActionSpace.interval(position.step(), position.step() + SPAN)
                : ActionSpace.of(listed(position));
    }

    boolean isBest(Position position, double action) {
        return level(position, action) == 2;
    }

    /** Returns whether some play from a position could earn this value for the player to move. */
    boolean isPossibleValue(Position position, double value) {
        return Math.abs(sign(position) * value - BASE) <= MAX_SCORE;
    }

    Position play(Position position, double action, int luck) {
        callers.add(Thread.currentThread());
        RuntimeException planted = failure;
        if (planted != null) {
            throw planted;
        } else if (isOver(position) || !legal(position).contains(action)) {
            throw new AssertionError("The planner played " + action + " in " + position + ", where it is not legal.");
        }
        int gain = position.step() < CHOICES ? sign(position) * UNIT * level(position, action) + luck : 0;
        return new Position(position.step() + 1, position.score() + gain);
    }

    /** Makes every transition throw, or none if given null. */
    void failWith(@Nullable RuntimeException failure) {
        this.failure = failure;
    }

    void payNaN(boolean paysNaN) {
        this.paysNaN = paysNaN;
    }

    Set<Thread> callers() {
        return callers;
    }

    private int sign(Position position) {
        return hasTwoPlayers && position.step() % 2 == 1 ? -1 : 1;
    }

    private double paid(double amount) {
        return paysNaN ? Double.NaN : amount;
    }

    private static int level(Position position, double action) {
        return (int) Math.round(2 * (action - position.step()) / SPAN);
    }

    private static List<Double> listed(Position position) {
        double step = position.step();
        return List.of(step, step + SPAN / 2, step + SPAN);
    }

    private final class AsMdp implements ContinuousMdp<Position, Double> {
        @Override
        public ActionSpace<Double> actions(Position position) {
            return legal(position);
        }

        @Override
        public Step<Position> step(Position position, Double action, UniformRandomProvider rng) {
            Position next = play(position, action, rng.nextInt(2));
            return new Step<>(next, paid(next.score() - position.score() + (isOver(next) ? BASE : 0)));
        }

        @Override
        public boolean isTerminal(Position position) {
            return isOver(position);
        }

        @Override
        public Box bounds() {
            return Box.of(0, 1);
        }

        @Override
        public double[] coordinates(Position position) {
            return new double[] {(double) position.score() / MAX_SCORE};
        }

        @Override
        public int stage(Position position) {
            return position.step();
        }
    }

    /** The methods that the two kinds of game have in common. */
    abstract class Turns {
        public int player(Position position) {
            return position.step() % 2;
        }

        public boolean isTerminal(Position position) {
            return isOver(position);
        }

        public double payoff(Position position, int player) {
            return paid((player == 0 ? 1 : -1) * (BASE + position.score()));
        }
    }

    private final class AsGame extends Turns implements Game<Position, Double> {
        @Override
        public List<Double> actions(Position position) {
            return listed(position);
        }

        @Override
        public Position next(Position position, Double action) {
            return play(position, action, 0);
        }
    }

    private final class AsStochasticGame extends Turns implements StochasticGame<Position, Double> {
        @Override
        public ActionSpace<Double> actions(Position position) {
            return legal(position);
        }

        @Override
        public Position next(Position position, Double action, UniformRandomProvider rng) {
            return play(position, action, rng.nextInt(2));
        }
    }
}
