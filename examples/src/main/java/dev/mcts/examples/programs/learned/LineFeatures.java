package dev.mcts.examples.programs.learned;

import static dev.mcts.examples.problems.ConnectFourBoard.COLUMNS;
import static dev.mcts.examples.problems.ConnectFourBoard.ROWS;

import dev.mcts.examples.problems.ConnectFourBoard;
import java.util.ArrayList;
import java.util.List;

/**
 * What the model sees of a board: a pattern for each of the 69 lines of four cells. A cell is the mover's, the
 * opponent's, playable now or out of reach, so a line has 256 patterns. Nothing here says that four in a row wins.
 */
final class LineFeatures {
    private static final int LENGTH = 4;
    private static final int PATTERNS = 256;

    /** The cells of each line, as bit numbers of a {@link ConnectFourBoard}. */
    private static final int[][] CELLS = allLines();

    /** How many different features there are. */
    static final int FEATURES = CELLS.length * PATTERNS;

    private LineFeatures() {}

    /** Returns the numbers of a board's features, one for each line. */
    static int[] features(ConnectFourBoard board) {
        long playable = 0;
        for (int column = 1; column <= COLUMNS; column++) {
            playable |= ConnectFourBoard.landingCell(board.taken(), column);
        }
        long lowBits = board.own() | playable;
        byte[] kinds = new byte[Long.SIZE];
        for (int cell = 0; cell < kinds.length; cell++) {
            kinds[cell] = (byte) (2 * ((board.taken() >>> cell) & 1) + ((lowBits >>> cell) & 1));
        }
        int[] features = new int[CELLS.length];
        for (int line = 0; line < CELLS.length; line++) {
            int[] cells = CELLS[line];
            int pattern = 64 * kinds[cells[0]] + 16 * kinds[cells[1]] + 4 * kinds[cells[2]] + kinds[cells[3]];
            features[line] = line * PATTERNS + pattern;
        }
        return features;
    }

    private static int[][] allLines() {
        List<int[]> lines = new ArrayList<>();
        for (int[] direction : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            int stride = Byte.SIZE * direction[0] + direction[1];
            for (int column = 0; column + (LENGTH - 1) * direction[0] < COLUMNS; column++) {
                for (int row = 0; row < ROWS; row++) {
                    int lastRow = row + (LENGTH - 1) * direction[1];
                    int first = Byte.SIZE * column + row;
                    if (lastRow >= 0 && lastRow < ROWS) {
                        lines.add(new int[] {first, first + stride, first + 2 * stride, first + 3 * stride});
                    }
                }
            }
        }
        return lines.toArray(int[][]::new);
    }
}
