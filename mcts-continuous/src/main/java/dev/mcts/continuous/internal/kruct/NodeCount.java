package dev.mcts.continuous.internal.kruct;

/** Counts the edges and outcomes of a tree against its cap. Part of the cap is kept for the root's edges. */
final class NodeCount {
    private static final int MOST_KEPT_FOR_ROOT = 1024;

    private int cap;
    private int capBelowRoot;
    private int used;

    void setCap(int cap) {
        this.cap = cap;
        this.capBelowRoot = cap - Math.min((cap + 1) / 2, MOST_KEPT_FOR_ROOT);
    }

    boolean fits(int count, boolean forRootEdges) {
        return (long) used + count <= (forRootEdges ? cap : capBelowRoot);
    }

    void take(int count) {
        used += count;
    }

    int used() {
        return used;
    }

    void clear() {
        used = 0;
    }
}
