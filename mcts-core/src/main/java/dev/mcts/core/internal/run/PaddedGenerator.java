package dev.mcts.core.internal.run;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * SplitMix64 for one of several threads, with its state on a cache line of its own. A playout writes that state every few
 * nanoseconds, and the collector may move an ordinary generator next to an object that another thread uses.
 */
public final class PaddedGenerator implements UniformRandomProvider {
    /** Two cache lines on each side, since processors fetch them in pairs. */
    private static final int MIDDLE = 16;

    private final long[] state = new long[2 * MIDDLE + 1];

    public PaddedGenerator(long seed) {
        state[MIDDLE] = seed;
    }

    @Override
    public long nextLong() {
        state[MIDDLE] += 0x9e3779b97f4a7c15L;
        long mixed = state[MIDDLE];
        mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
