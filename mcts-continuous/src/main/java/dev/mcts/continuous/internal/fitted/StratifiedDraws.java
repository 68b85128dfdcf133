package dev.mcts.continuous.internal.fitted;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Numbered draws of a step's chance, each of which can be replayed, so that all actions meet the same luck.
 *
 * <p>Alone, a draw is as random as any. Draw {@code 2i + 1} mirrors draw {@code 2i} in every bit, which cancels noise
 * that is symmetric. Over the first {@code 2^m} draws each of the first six numbers falls once in every interval of width
 * {@code 2^-m}, so a rare outcome comes up about as often as it should: they are a scrambled Sobol sequence.
 */
final class StratifiedDraws implements UniformRandomProvider {
    private static final int BITS = 12;

    /** The most draws of one seed. */
    static final int MAX_DRAWS = 1 << BITS;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
    private static final long[][] COLUMNS = {
        columns(0, 1),
        columns(0b1, 1),
        columns(0b11, 1, 3),
        columns(0b110, 1, 3, 1),
        columns(0b101, 1, 1, 1),
        columns(0b1100, 1, 1, 3, 3)
    };

    private long seed;
    private int draw;
    private long position;

    /** Turns to the start of a draw. */
    StratifiedDraws replay(long seed, int draw) {
        this.seed = seed;
        this.draw = draw;
        position = 0;
        return this;
    }

    /** Returns whether the current draw has been read. */
    boolean wasRead() {
        return position > 0;
    }

    @Override
    public long nextLong() {
        long bits = mix(seed + position * GOLDEN_RATIO);
        if (position < COLUMNS.length) {
            long[] columns = COLUMNS[(int) position];
            for (int rest = draw; rest != 0; rest &= rest - 1) {
                bits ^= columns[Integer.numberOfTrailingZeros(rest)];
            }
        } else {
            bits = mix(bits + (draw >> 1)) ^ -(draw & 1);
        }
        position++;
        return bits;
    }

    /** Returns well-spread bits for any argument. */
    static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 32)) * GOLDEN_RATIO;
        mixed = (mixed ^ (mixed >>> 29)) * GOLDEN_RATIO;
        return mixed ^ (mixed >>> 32);
    }

    /** Bit {@code i - 1} of {@code taps} says whether the recurrence adds the column {@code i} places back. */
    private static long[] columns(int taps, int... first) {
        long[] columns = new long[BITS];
        int degree = first.length;
        for (int bit = 0; bit < BITS; bit++) {
            columns[bit] = bit < degree ? (long) first[bit] << (Long.SIZE - 1 - bit) : columns[bit - degree] >>> degree;
            for (int back = 1; bit >= degree && back <= degree; back++) {
                columns[bit] ^= (taps >> (back - 1) & 1) * columns[bit - back];
            }
        }
        // Adding each digit to all later ones keeps the strata, and turns the first column into the mirror.
        for (int bit = 0; bit < BITS; bit++) {
            for (int shift = 1; shift < Long.SIZE; shift *= 2) {
                columns[bit] ^= columns[bit] >>> shift;
            }
        }
        return columns;
    }
}
