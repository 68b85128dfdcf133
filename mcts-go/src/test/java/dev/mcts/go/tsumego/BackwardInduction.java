package dev.mcts.go.tsumego;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The truth about every situation of a small problem, from the rules alone: only the capture of the target ends play.
 */
final class BackwardInduction {
    private static final class Node {
        final List<Node> parents = new ArrayList<>();
        /** How many more children must be lost for the target before this situation is. */
        int needed;
    }

    private final Map<Situation, Node> nodes = new HashMap<>();

    BackwardInduction(Arena arena, List<Situation> roots) {
        this(arena, roots, new LocalRules(arena)::moves);
    }

    BackwardInduction(Arena arena, Collection<Situation> roots, Function<Situation, List<Integer>> allowedMoves) {
        LocalRules rules = new LocalRules(arena);
        Deque<Situation> unexpanded = new ArrayDeque<>(new LinkedHashSet<>(roots));
        Deque<Node> lost = new ArrayDeque<>();
        roots.forEach(root -> nodes.put(root, new Node()));
        while (!unexpanded.isEmpty()) {
            Situation now = unexpanded.pop();
            Node node = nodes.get(now);
            if ((now.defenders & arena.target) == 0) {
                lost.push(node);
                continue;
            }
            List<Integer> moves = allowedMoves.apply(now);
            node.needed = now.attackerMoves ? 1 : moves.size();
            for (int move : moves) {
                Situation next = rules.play(now, move);
                if (nodes.putIfAbsent(next, new Node()) == null) {
                    unexpanded.push(next);
                }
                nodes.get(next).parents.add(node);
            }
        }
        while (!lost.isEmpty()) {
            for (Node parent : lost.pop().parents) {
                if (--parent.needed == 0) {
                    lost.push(parent);
                }
            }
        }
    }

    Set<Situation> situations() {
        return nodes.keySet();
    }

    boolean targetDies(Situation now) {
        return nodes.get(now).needed <= 0;
    }
}
