package dev.mcts.go.internal.playout;

import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Points;

/**
 * The random numbers of one playout: the high bits of a 64-bit linear congruential generator, which the planner's own
 * generator seeds afresh each time. A draw is two multiplications and no branch.
 */
final class Dice {
    /** For each byte, the indices of its set bits, one to a nibble. */
    private static final int[] SET_BITS = new int[256];

    static {
        for (int mask = 1; mask < SET_BITS.length; mask++) {
            SET_BITS[mask] = SET_BITS[mask & mask - 1] << 4 | Integer.numberOfTrailingZeros(mask);
        }
    }

    private long state;

    void seed(long seed) {
        state = seed;
    }

    /** Returns a number from 0 up to but not including a bound. */
    int below(int bound) {
        return (int) (((next() >>> 32) * bound) >>> 32);
    }

    /** As {@link #below(int)}, for a bound below 2^62. */
    long below(long bound) {
        return Math.multiplyHigh(next() >>> 1, 2 * bound);
    }

    boolean chance(double probability) {
        return (next() >>> 11) * 0x1p-53 < probability;
    }

    /** Returns one of some points, or a pass if there is none. */
    int pointOf(PointSet points) {
        return points.size() == 0 ? Points.PASS : points.get(below(points.size()));
    }

    /** Returns the index of one of the set bits of a byte. */
    int bitOf(int mask) {
        return SET_BITS[mask & 255] >>> (4 * below(Integer.bitCount(mask))) & 7;
    }

    private long next() {
        state = state * 0xD1342543DE82EF95L + 1;
        return state;
    }
}
