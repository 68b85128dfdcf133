package dev.mcts.core.internal.view;

import dev.mcts.api.ActionStats;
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

    /** Returns a root and its actions, which are in the order of a decision. */
    public static List<ViewNode> ofActions(
            Object root, int player, List<? extends ActionStats<?>> actions, int maxNodes) {
        long visits = actions.stream().mapToLong(ActionStats::visits).sum();
        Numbers total = new Numbers(player, visits, actions.get(0).value(), Double.NaN, false);
        List<ViewNode> nodes =
                new ArrayList<>(List.of(new ViewNode(-1, null, root.toString(), total, true, actions.size())));
        for (ActionStats<?> stats : actions.subList(0, Math.min(actions.size(), maxNodes - 1))) {
            Numbers numbers = new Numbers(player, stats.visits(), stats.value(), Double.NaN, stats.isProven());
            nodes.add(new ViewNode(0, stats.action(), null, numbers, nodes.size() == 1, 0));
        }
        return nodes;
    }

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
