package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the cost of a choice level in a state with very many actions. Now and then all its edges are scored, in groups, and
 * the rule picks one from each. The next choices are made among those alone.
 */
final class Shortlists {
    private static final int LENGTH = 512;

    private static final class Shortlist {
        final int[] edges;
        int choicesLeft;

        Shortlist(int[] edges) {
            this.edges = edges;
            choicesLeft = edges.length;
        }
    }

    private final Map<Integer, Shortlist> byNode = new HashMap<>();

    static boolean isWide(Tree<?, ?> tree, int node) {
        return tree.nextBlock(node) != NONE && tree.edges(node) > 4 * LENGTH;
    }

    /** Returns the edges for one more choice, or null if they have to be picked anew. */
    int @Nullable [] take(int node) {
        Shortlist list = byNode.get(node);
        return list == null || list.choicesLeft-- == 0 ? null : list.edges;
    }

    /** Picks a node's shortlist from its full scores, given the index that the rule selects in their window. */
    void pick(Scores scores, IntSupplier select) {
        int size = scores.size();
        int[] edges = new int[Math.min(LENGTH, size)];
        for (int group = 0; group < edges.length; group++) {
            int from = (int) ((long) group * size / edges.length);
            scores.moveToFront(from, (int) ((group + 1L) * size / edges.length));
            edges[group] = scores.slot(select.getAsInt());
        }
        byNode.put(scores.node(), new Shortlist(edges));
    }

    void clear() {
        byNode.clear();
    }
}
