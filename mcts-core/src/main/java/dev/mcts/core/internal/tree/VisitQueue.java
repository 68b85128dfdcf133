package dev.mcts.core.internal.tree;

import java.util.Arrays;

/** A queue of triples that gives the most visited first, to within a quarter, in constant time. */
final class VisitQueue {
    private static final int BUCKETS = 4 * Integer.SIZE;
    private static final int[] NOTHING = {};

    private final int[][] buckets = new int[BUCKETS][];
    private final int[] ends = new int[BUCKETS];
    private int top;

    VisitQueue() {
        Arrays.fill(buckets, NOTHING);
    }

    void add(int visits, int slot, int parent, int depth) {
        int shift = Math.max(0, Integer.SIZE - 3 - Integer.numberOfLeadingZeros(visits));
        int bucket = 4 * shift + (visits >>> shift);
        int end = ends[bucket];
        if (end == buckets[bucket].length) {
            buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * end + 12);
        }
        buckets[bucket][end] = slot;
        buckets[bucket][end + 1] = parent;
        buckets[bucket][end + 2] = depth;
        ends[bucket] = end + 3;
        top = Math.max(top, bucket);
    }

    /** Removes the next triple, if there is one. It can be read until the next change. */
    boolean advance() {
        while (top > 0 && ends[top] == 0) {
            top--;
        }
        if (ends[top] == 0) {
            return false;
        }
        ends[top] -= 3;
        return true;
    }

    int slot() {
        return buckets[top][ends[top]];
    }

    int parent() {
        return buckets[top][ends[top] + 1];
    }

    int depth() {
        return buckets[top][ends[top] + 2];
    }
}
