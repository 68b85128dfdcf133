package dev.mcts.continuous.internal.memory;

import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Numbered streams of random numbers, each of which can be replayed. Alone, a stream is as random as any. Together
 * they spread evenly: the j-th number of stream k is {@code shift(j) + k * stride(j)} modulo 1, with a random shift and
 * an irrational stride. So the few draws from an interval or a box leave no wide gap.
 */
final class SpreadDraws implements UniformRandomProvider {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** The fractions of the golden ratio and of the roots of some primes, in units of 2^-64. */
    private static final long[] STRIDES = DoubleStream.concat(
                    DoubleStream.of((1 + Math.sqrt(5)) / 2),
                    DoubleStream.of(2, 3, 7, 11, 13).map(Math::sqrt))
            .mapToLong(irrational -> (long) Math.scalb(irrational % 1, 63) << 1)
            .toArray();

    private final long seed;
    private long stream;
    private long position;

    SpreadDraws(long seed) {
        this.seed = seed;
    }

    /** Turns to the start of a stream. */
    SpreadDraws replay(long stream) {
        this.stream = stream;
        position = 0;
        return this;
    }

    /** Returns how many numbers the current stream has given. */
    long position() {
        return position;
    }

    @Override
    public long nextLong() {
        long shift = mix(seed + position * GOLDEN_RATIO);
        long next = position < STRIDES.length
                ? shift + stream * STRIDES[(int) position]
                : mix(shift + stream * GOLDEN_RATIO);
        position++;
        return next;
    }

    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 32)) * GOLDEN_RATIO;
        mixed = (mixed ^ (mixed >>> 29)) * GOLDEN_RATIO;
        return mixed ^ (mixed >>> 32);
    }
}
