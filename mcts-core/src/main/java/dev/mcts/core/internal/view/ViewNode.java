package dev.mcts.core.internal.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of a copied tree. The copy lists its nodes with the root first, and each after its parent and better siblings.
 *
 * @param parent its parent's place in that list, or -1
 * @param allChildren how many children the search has, copied or not
 */
public record ViewNode(
        int parent,
        @Nullable Object action,
        @Nullable Object state,
        Numbers numbers,
        boolean isPrincipal,
        int allChildren) {
    public record Numbers(int player, long visits, double value, double prior, boolean isProven) {}

    /** Returns the places of each node's children. */
    static List<List<Integer>> children(List<ViewNode> nodes) {
        List<List<Integer>> children = new ArrayList<>();
        for (ViewNode node : nodes) {
            if (node.parent >= 0) {
                children.get(node.parent).add(children.size());
            }
            children.add(new ArrayList<>(0));
        }
        return children;
    }
}
