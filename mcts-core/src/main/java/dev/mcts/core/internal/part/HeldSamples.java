package dev.mcts.core.internal.part;

import java.util.Arrays;

/**
 * One thread's RAVE samples for a block of edges near the root of a shared tree. Each simulation credits most of them, and
 * writing them at once would take the whole block from the other threads' caches.
 */
final class HeldSamples {
    int block;
    int simulations;
    int[] counts = {};
    float[] sums = {};

    /** Drops what is held, and starts on a block of so many edges. */
    void startAt(int newBlock, int edges) {
        block = newBlock;
        simulations = 0;
        if (edges > counts.length) {
            counts = new int[edges];
            sums = new float[edges];
        }
        Arrays.fill(counts, 0);
        Arrays.fill(sums, 0);
    }
}
