package dev.mcts.go.internal.feature;

import static dev.mcts.go.internal.board.Codes.ATARI_BITS;
import static dev.mcts.go.internal.board.Codes.BLACK;
import static dev.mcts.go.internal.board.Codes.OFF_BOARD;
import static dev.mcts.go.internal.board.Codes.WHITE;

import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Symmetries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The 3x3 patterns: each {@linkplain Codes code} of a legal move is a feature, which it shares with its rotations and
 * reflections. A name is three rows around the move {@code *}, where {@code X} is the mover's stone, {@code O} the
 * opponent's, a small letter one in atari, {@code .} empty and {@code #} off the board.
 */
public final class Squares {
    /** A side is empty, off the board, or a stone of either colour in or out of atari. */
    private static final int ROWS = 6 * 6 * 6 * 6;

    /** The sides tell which corners are off the board. The last column is for points that are not empty. */
    private static final int COLUMNS = 3 * 3 * 3 * 3 + 1;

    /** The length of a table by {@link #slot}. */
    public static final int SLOTS = ROWS * COLUMNS;

    private static final int SIDE_BITS = 12;
    private static final int[] ROW_STARTS =
            IntStream.range(0, 1 << SIDE_BITS).map(Squares::rowStart).toArray();
    private static final int[] COLUMN_OF =
            IntStream.range(0, 1 << 10).map(Squares::column).toArray();

    /** The directions in the order of reading, without the move. */
    private static final int[] READING_ORDER = {7, 0, 4, 3, 1, 6, 2, 5};

    /** The sides that are off the board in the centre, on one edge and in one corner. */
    private static final int[] BORDERS = {0, 0b0001, 0b0011};

    private static final char[] FEATURES = new char[SLOTS];
    private static final List<Integer> CODES = new ArrayList<>();

    static final Group GROUP = enumerate();

    private Squares() {}

    /**
     * Returns where a table keeps a code. A playout reads nine entries for each move, so tables are dense enough to stay
     * in the cache. A point that is not empty gets a slot that belongs to no move.
     */
    public static int slot(int code) {
        return ROW_STARTS[code & ROW_STARTS.length - 1] + COLUMN_OF[code >>> SIDE_BITS & COLUMN_OF.length - 1];
    }

    /** Returns a code with the stones' colours exchanged. */
    public static int swapColors(int code) {
        int stones = (code ^ code >>> 1) & 0x55550;
        return code ^ 3 * stones;
    }

    /** Visits the code of every legal move for Black, some more than once. */
    public static void forEachCode(IntConsumer action) {
        for (int code : CODES) {
            for (int symmetry = 0; symmetry < Symmetries.COUNT; symmetry++) {
                action.accept(Symmetries.apply(code, symmetry));
            }
        }
    }

    static int feature(int code, int mover) {
        return FEATURES[slot(mover == BLACK ? code : swapColors(code))];
    }

    private static int rowStart(int code) {
        int row = 0;
        for (int side = 0; side < 4; side++) {
            int color = code >>> Codes.shift(side) & 3;
            boolean isInAtari = (code >>> side & 1) != 0 && (color == BLACK || color == WHITE);
            row = 6 * row + (isInAtari ? OFF_BOARD + color : color);
        }
        return row * COLUMNS;
    }

    private static int column(int colorAndCorners) {
        int column = 0;
        for (int corner = 0; corner < 4; corner++) {
            column = 3 * column + (colorAndCorners >>> (2 * corner) & 3) % OFF_BOARD;
        }
        return colorAndCorners >>> (Codes.BITS - SIDE_BITS) == Codes.EMPTY ? column : COLUMNS - 1;
    }

    private static Group enumerate() {
        List<String> names = new ArrayList<>();
        for (int border : BORDERS) {
            extend(0, 0, border | (border | border >>> 1 | (border << 3 & 8)) << 4, names);
        }
        return new Group("square", List.copyOf(names));
    }

    private static void extend(int code, int direction, int offBoard, List<String> names) {
        if (direction == READING_ORDER.length) {
            add(code, names);
        } else if ((offBoard >>> direction & 1) != 0) {
            extend(code | OFF_BOARD << Codes.shift(direction), direction + 1, offBoard, names);
        } else {
            extend(code, direction + 1, offBoard, names);
            for (int color = BLACK; color <= WHITE; color++) {
                int stone = code | color << Codes.shift(direction);
                extend(stone, direction + 1, offBoard, names);
                if (direction < ATARI_BITS) {
                    extend(stone | 1 << direction, direction + 1, offBoard, names);
                }
            }
        }
    }

    private static void add(int code, List<String> names) {
        if (FEATURES[slot(code)] == Group.NONE && Codes.isLegal(code, BLACK)) {
            CODES.add(code);
            names.add(name(code));
            for (int symmetry = 0; symmetry < Symmetries.COUNT; symmetry++) {
                FEATURES[slot(Symmetries.apply(code, symmetry))] = (char) names.size();
            }
        }
    }

    private static String name(int code) {
        char[] name = "???/?*?/???".toCharArray();
        int place = 0;
        for (int direction : READING_ORDER) {
            while (name[place] != '?') {
                place++;
            }
            boolean isInAtari = direction < ATARI_BITS && (code >>> direction & 1) != 0;
            name[place] = (isInAtari ? ".xo#" : ".XO#").charAt(code >>> Codes.shift(direction) & 3);
        }
        return new String(name);
    }
}
