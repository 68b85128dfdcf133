package dev.mcts.core.internal.run;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * SplitMix64 for one of several threads, with its state on a cache line of its own. A playout writes that state every few
 * nanoseconds, and the collector may move an ordinary generator next to an object that another thread uses.
 */
public final class PaddedGenerator extends GeneratorState implements UniformRandomProvider {
    // Two cache lines on each side, since processors fetch them in pairs. A subclass's fields follow its parent's.
    long q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, qa, qb, qc, qd, qe, qf;

    public PaddedGenerator(long seed) {
        state = seed;
    }

    @Override
    public long nextLong() {
        long mixed = state += 0x9e3779b97f4a7c15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
