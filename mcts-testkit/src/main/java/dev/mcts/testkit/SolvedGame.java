package dev.mcts.testkit;

import dev.mcts.api.Game;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * A small random game of two players whose minimax values are known exactly. Immutable. It prints as a table.
 *
 * <p>States are numbered from {@link #start()}, which is 0, and every action leads to a higher number. A live state
 * has two or three actions, numbered from 0. Either player may start or move twice in a row, and different lines meet
 * in the same state. The game is zero-sum, with payoffs of -1, 0 and 1, and declares those bounds.
 *
 * @see MctsArbitraries#solvedGames()
 */
public final class SolvedGame implements Game<Integer, Integer> {
    private static final int MAX_STRIDE = 6;

    private final int[] movers;
    private final int[][] successors;
    /** For player 0. The terminal states follow the live ones. */
    private final int[] values;

    private SolvedGame(int liveStates, UniformRandomProvider rng) {
        movers = rng.ints(liveStates, 0, 2).toArray();
        successors = new int[liveStates][];
        values = rng.ints((long) liveStates + MAX_STRIDE, -1, 2).toArray();
        for (int state = liveStates - 1; state >= 0; state--) {
            successors[state] = rng.ints(rng.nextInt(2, 4), state + 1, state + 1 + MAX_STRIDE)
                    .toArray();
            IntStream options = Arrays.stream(successors[state]).map(next -> values[next]);
            values[state] = (movers[state] == 0 ? options.max() : options.min()).orElseThrow();
        }
    }

    /**
     * Returns the game of this size that a seed stands for.
     *
     * @throws IllegalArgumentException if {@code liveStates} is less than 1
     */
    public static SolvedGame random(int liveStates, long seed) {
        return new SolvedGame(
                SettingChecks.atLeast(1, "liveStates", liveStates), RandomSource.SPLIT_MIX_64.create(seed));
    }

    /** Returns the first state, which is live. */
    public Integer start() {
        return 0;
    }

    /** Returns the payoff of best play from a live state, for the player to move. */
    public double value(int state) {
        return worth(state, movers[state]);
    }

    /** Returns the payoff of an action in a live state, followed by best play, for the player who takes it. */
    public double value(int state, int action) {
        return worth(successors[state][action], movers[state]);
    }

    @Override
    public int player(Integer state) {
        return movers[state];
    }

    @Override
    public List<Integer> actions(Integer state) {
        return List.of(0, 1, 2).subList(0, successors[state].length);
    }

    @Override
    public Integer next(Integer state, Integer action) {
        return successors[state][action];
    }

    @Override
    public boolean isTerminal(Integer state) {
        return state >= movers.length;
    }

    @Override
    public double payoff(Integer state, int player) {
        // Answering would hand a faulty planner the exact value.
        if (!isTerminal(state)) {
            throw new IllegalArgumentException("only a terminal state has a payoff, but " + state + " is live");
        }
        return worth(state, player);
    }

    @Override
    public double minPayoff() {
        return -1;
    }

    @Override
    public double maxPayoff() {
        return 1;
    }

    @Override
    public String toString() {
        StringBuilder table = new StringBuilder("SolvedGame with values for player 0");
        for (int state = 0; state < values.length; state++) {
            table.append("\n  state " + state + ": worth " + values[state]);
            if (!isTerminal(state)) {
                table.append(", player " + movers[state] + " moves to " + Arrays.toString(successors[state]));
            }
        }
        return table.toString();
    }

    private double worth(int state, int player) {
        return player == 0 ? values[state] : -values[state];
    }
}
