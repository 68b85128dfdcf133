package dev.mcts.core.internal.backup;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Path;
import java.util.Arrays;

/**
 * A subtree that one thread has to itself, and so writes to as if it were alone. The returns of the edges that lead there
 * are added up, and written when the lease ends. A lease of no edges is the whole tree.
 *
 * <p>It is taken and ended, and read by other threads, only under the lock that all leases share.
 */
public final class Lease implements HeldReturns {
    private int[] nodes = {};
    private int[] edges = {};
    private double[] sums = {};
    private int depth;
    private int expected;
    private boolean isExclusive;
    private int returns;

    /** Takes what lies below the first edges of a path, for about so many simulations. */
    public void take(Path<?> path, int depth, int expected) {
        if (depth > edges.length) {
            nodes = new int[2 * depth];
            edges = new int[2 * depth];
            sums = new double[2 * depth];
        }
        for (int step = 0; step < depth; step++) {
            nodes[step] = path.node(step);
            edges[step] = path.edge(step);
        }
        this.depth = depth;
        this.expected = expected;
        isExclusive = depth < path.length();
    }

    public int depth() {
        return depth;
    }

    public int expected() {
        return expected;
    }

    /** Returns the edge that it takes at a depth, or {@code NONE}. */
    public int edge(int step) {
        return step < depth ? edges[step] : Tree.NONE;
    }

    /** Returns whether no other thread may take an edge. One whose path ended there has nothing below it to protect. */
    public boolean bars(int step, int edge) {
        return isExclusive && step == depth - 1 && edges[step] == edge;
    }

    @Override
    public void record(Tree<?, ?> tree, Path<?> path) {
        returns++;
        for (int step = 0; step < depth; step++) {
            sums[step] += path.value(step);
        }
        for (int step = depth; step < path.length(); step++) {
            tree.recordAlone(path.node(step), path.edge(step), 1, path.value(step));
        }
    }

    /** Ends the lease. */
    @Override
    public void flush(Tree<?, ?> tree) {
        for (int step = 0; step < depth && returns > 0; step++) {
            tree.record(nodes[step], edges[step], returns, sums[step]);
        }
        Arrays.fill(sums, 0, depth, 0);
        returns = 0;
        depth = 0;
    }
}
