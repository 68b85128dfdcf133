package dev.mcts.core.internal.run;

/** The first half of a {@link PaddedGenerator}. The JVM keeps fields of one type in their order. */
abstract class GeneratorState {
    long p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, pa, pb, pc, pd, pe, pf;
    long state;
}
