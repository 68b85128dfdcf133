package dev.mcts.examples.problems;

import dev.mcts.api.Game;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Connect Four as a {@link Game}. An action is a column, from 1 to 7.
 *
 * <p>The first five methods are all that a planner needs. The payoff bounds let it prove wins early, and
 * {@link #playout} makes it faster.
 */
public final class ConnectFour implements Game<ConnectFourBoard, Integer> {
    /** The list of actions for each set of open columns, so that no call builds one. */
    private static final List<List<Integer>> ACTIONS = IntStream.range(0, 1 << ConnectFourBoard.COLUMNS)
            .mapToObj(ConnectFour::columnsOf)
            .toList();

    @Override
    public int player(ConnectFourBoard board) {
        return board.player();
    }

    @Override
    public List<Integer> actions(ConnectFourBoard board) {
        return ACTIONS.get(board.openColumns());
    }

    @Override
    public ConnectFourBoard next(ConnectFourBoard board, Integer column) {
        return board.drop(column);
    }

    @Override
    public boolean isTerminal(ConnectFourBoard board) {
        return board.isOver();
    }

    @Override
    public double payoff(ConnectFourBoard board, int player) {
        if (!board.won()) {
            return 0;
        }
        // The winner has just moved, so it is the loser's turn.
        return player == board.player() ? -1 : 1;
    }

    @Override
    public double minPayoff() {
        return -1;
    }

    @Override
    public double maxPayoff() {
        return 1;
    }

    /** Plays a random game in local variables, where the default would make a board for each disc. */
    @Override
    public ConnectFourBoard playout(ConnectFourBoard board, UniformRandomProvider rng) {
        long own = board.own();
        long taken = board.taken();
        boolean won = board.won();
        while (!won && taken != ConnectFourBoard.FULL) {
            long disc = ConnectFourBoard.randomLandingCell(taken, rng);
            won = ConnectFourBoard.hasFour(own | disc);
            own ^= taken;
            taken |= disc;
        }
        return new ConnectFourBoard(own, taken, won);
    }

    /**
     * Returns the board after the columns in {@code moves}, such as {@code "4453"}. Spaces and commas are skipped.
     *
     * @throws IllegalArgumentException if a move is not legal
     */
    public ConnectFourBoard after(String moves) {
        ConnectFourBoard board = ConnectFourBoard.EMPTY;
        for (int move : moves.replaceAll("[\\s,]", "").codePoints().toArray()) {
            int column = move - '0';
            if (board.isOver() || !actions(board).contains(column)) {
                throw new IllegalArgumentException("move " + (Long.bitCount(board.taken()) + 1) + " is "
                        + Character.toString(move) + ", but "
                        + (board.isOver() ? "the game is over" : "the open columns are " + actions(board)));
            }
            board = board.drop(column);
        }
        return board;
    }

    private static List<Integer> columnsOf(int open) {
        return IntStream.rangeClosed(1, ConnectFourBoard.COLUMNS)
                .filter(column -> (open & (1 << (column - 1))) != 0)
                .boxed()
                .toList();
    }
}
