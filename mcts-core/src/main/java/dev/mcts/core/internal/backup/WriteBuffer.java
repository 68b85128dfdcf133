package dev.mcts.core.internal.backup;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Path;

/**
 * One thread's returns that are not yet in a shared tree. Every simulation crosses the top of the tree, and writing there
 * each time would take those cache lines from all other threads. An edge with many visits can do without its latest few,
 * so they are added up here and written together.
 */
public final class WriteBuffer implements HeldReturns {
    /** All threads together hold back at most one in so many of an edge's visits. */
    private static final int VISITS_PER_HELD = 32;

    private static final int MOST_HELD = 64;
    private static final int ENTRY_BITS = 10;

    private final int shift;
    private final int[] nodes = new int[1 << ENTRY_BITS];
    private final int[] edges = new int[1 << ENTRY_BITS];
    private final int[] counts = new int[1 << ENTRY_BITS];
    private final double[] sums = new double[1 << ENTRY_BITS];

    /** Makes the buffer of one of so many threads. */
    public WriteBuffer(int threads) {
        shift = Integer.numberOfTrailingZeros(settledVisits(threads)) - 1;
    }

    /** Returns the visits from which an edge hardly feels the simulations that so many threads have in flight. */
    public static int settledVisits(int threads) {
        return 2 * VISITS_PER_HELD * Integer.highestOneBit(2 * threads - 1);
    }

    @Override
    public void flush(Tree<?, ?> tree) {
        for (int entry = 0; entry < counts.length; entry++) {
            write(tree, entry);
        }
    }

    @Override
    public void record(Tree<?, ?> tree, Path<?> path) {
        for (int depth = 0; depth < path.length(); depth++) {
            record(tree, path.node(depth), path.edge(depth), path.value(depth));
        }
    }

    private void record(Tree<?, ?> tree, int node, int edge, double value) {
        int mostHeld = Math.min(tree.visits(edge) >> shift, MOST_HELD);
        if (mostHeld < 2) {
            tree.record(node, edge, 1, value);
            return;
        }
        int entry = (edge * 0x9e3779b9) >>> (Integer.SIZE - ENTRY_BITS);
        if (edges[entry] != edge) {
            write(tree, entry);
            edges[entry] = edge;
        }
        nodes[entry] = node;
        sums[entry] += value;
        if (++counts[entry] >= mostHeld) {
            write(tree, entry);
        }
    }

    private void write(Tree<?, ?> tree, int entry) {
        if (counts[entry] > 0) {
            tree.record(nodes[entry], edges[entry], counts[entry], sums[entry]);
            counts[entry] = 0;
            sums[entry] = 0;
        }
    }
}
