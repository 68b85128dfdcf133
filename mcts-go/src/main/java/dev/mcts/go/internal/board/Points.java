package dev.mcts.go.internal.board;

/**
 * The numbering of points. Boards of every size share one grid, so that a point means the same on all of them and
 * neighbours lie at constant offsets. A single off-board column separates each row from the next.
 */
public final class Points {
    public static final int MAX_SIZE = 19;
    public static final int NORTH = MAX_SIZE + 1;
    public static final int EAST = 1;

    /** The length of an array with an entry for every point and its off-board neighbours. */
    public static final int COUNT = extent(MAX_SIZE);

    /** An off-board point. It stands for a pass, and for no point at all. */
    public static final int PASS = 0;

    // The fifth side is the point itself, which lets callers pick "the first side, if any" without a branch.
    private static final int[] SIDES = {NORTH, EAST, -NORTH, -EAST, 0, 0, 0, 0};
    private static final int[] AROUND = {
        NORTH, EAST, -NORTH, -EAST, NORTH + EAST, -NORTH + EAST, -NORTH - EAST, NORTH - EAST
    };

    private Points() {}

    /** Returns the point in a column and row, counted from 0 at the bottom left. */
    public static int at(int column, int row) {
        return (row + 1) * NORTH + column + 1;
    }

    public static int column(int point) {
        return point % NORTH - 1;
    }

    public static int row(int point) {
        return point / NORTH - 1;
    }

    /** Returns how many leading entries of an array a board of this size uses. */
    public static int extent(int size) {
        return (size + 2) * NORTH + 1;
    }

    /** Returns the neighbour on the lowest side in a mask of N, E, S, W, or the point itself if the mask is empty. */
    public static int first(int point, int sides) {
        return point + SIDES[Integer.numberOfTrailingZeros(sides | 16) & 7];
    }

    /** Returns one of the eight neighbours, in the order N, E, S, W, NE, SE, SW, NW. */
    public static int around(int point, int direction) {
        return point + AROUND[direction & 7];
    }

    public static boolean areAdjacent(int a, int b) {
        int offset = Math.abs(a - b);
        return offset == EAST || offset == NORTH;
    }

    /** Returns the line of a point, which is 1 on the edge. */
    public static int line(int point, int size) {
        int column = column(point);
        int row = row(point);
        return 1 + Math.min(Math.min(column, size - 1 - column), Math.min(row, size - 1 - row));
    }
}
