package dev.mcts.go.internal.board;

/**
 * A chain's pseudo-liberties, one for each pair of a stone and an empty neighbour, as their count, sum and sum of
 * squares in one {@code long}. Sets are joined and parted by adding and subtracting. All entries are the same point
 * exactly when their variance is zero, so atari takes two multiplications to detect.
 */
final class Liberties {
    private static final int SUM_SHIFT = 12;
    private static final int SQUARES_SHIFT = 32;

    private Liberties() {}

    static long of(int point) {
        return 1 + (point << SUM_SHIFT) + (((long) point * point) << SQUARES_SHIFT);
    }

    /** Returns the set of a point's neighbours on the given sides. */
    static long around(int point, int sides) {
        return (of(point + Points.NORTH) & -(sides & 1))
                + (of(point + Points.EAST) & -(sides >> 1 & 1))
                + (of(point - Points.NORTH) & -(sides >> 2 & 1))
                + (of(point - Points.EAST) & -(sides >> 3));
    }

    static int count(long liberties) {
        return (int) liberties & (1 << SUM_SHIFT) - 1;
    }

    /** Returns 1 if the set holds two different points, and otherwise 0. */
    static int several(long liberties) {
        long sum = sum(liberties);
        return (int) ((sum * sum - count(liberties) * (liberties >>> SQUARES_SHIFT)) >>> 63);
    }

    /** Returns the point of a set that holds exactly one. */
    static int only(long liberties) {
        return sum(liberties) / count(liberties);
    }

    private static int sum(long liberties) {
        return (int) liberties >>> SUM_SHIFT;
    }
}
