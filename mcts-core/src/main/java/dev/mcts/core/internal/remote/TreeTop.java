package dev.mcts.core.internal.remote;

import static java.util.stream.Collectors.toUnmodifiableList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiConsumer;

/**
 * What some simulations found in the upper levels of a tree: at the root, whose counts are exact, and in the most visited
 * nodes below it, whose counts only guide a search. It also has the range of the returns at the root.
 */
public final class TreeTop<A> {
    /** The most edges below those of the root. */
    public static final int MOST_EDGES = 1_024;

    /** Copies edges from wherever a node of type {@code N} keeps them. */
    interface Source<A, N> {
        /** Adds a node's edges to a copy, and hands over those that lead to further nodes. */
        void fill(Branches<A> copy, N node, BiConsumer<Branch<A>, N> deeper);
    }

    private record Candidate<A, N>(Branch<A> branch, N node, long visits) implements Comparable<Candidate<A, N>> {
        @Override
        public int compareTo(Candidate<A, N> other) {
            return Long.compare(other.visits, visits);
        }
    }

    private final Branches<A> root = new Branches<>();
    private double low = Double.POSITIVE_INFINITY;
    private double high = Double.NEGATIVE_INFINITY;

    /** Returns the sum of several, in their order. */
    public static <A> TreeTop<A> sum(List<TreeTop<A>> tops) {
        TreeTop<A> sum = new TreeTop<>();
        tops.forEach(top -> sum.widen(top.low, top.high));
        sum.grow(tops.stream().map(TreeTop::root).collect(toUnmodifiableList()), TreeTop::addUp);
        return sum;
    }

    public Branches<A> root() {
        return root;
    }

    public boolean hasRange() {
        return low <= high;
    }

    public double low() {
        return low;
    }

    public double high() {
        return high;
    }

    public void widen(double lowest, double highest) {
        low = Math.min(low, lowest);
        high = Math.max(high, highest);
    }

    /** Takes one of its terms out of a sum. */
    public void subtract(TreeTop<A> term) {
        root.subtract(term.root);
    }

    /** Copies the root, and then whole nodes, the most visited first, until one does not fit. */
    <N> void grow(N rootNode, Source<A, N> source) {
        Queue<Candidate<A, N>> candidates = new PriorityQueue<>();
        BiConsumer<Branch<A>, N> deeper = (branch, node) -> {
            if (!branch.isProven()) {
                candidates.add(new Candidate<>(branch, node, branch.visits()));
            }
        };
        source.fill(root, rootNode, deeper);
        for (int room = MOST_EDGES; room > 0 && !candidates.isEmpty(); ) {
            Candidate<A, N> next = candidates.remove();
            Branches<A> copy = new Branches<>();
            source.fill(copy, next.node, deeper);
            room -= copy.size();
            if (room >= 0 && copy.size() > 0) {
                next.branch.setBelow(copy);
            }
        }
    }

    private static <A> void addUp(
            Branches<A> sum, List<Branches<A>> terms, BiConsumer<Branch<A>, List<Branches<A>>> deeper) {
        Map<Branch<A>, List<Branches<A>>> termsBelow = new LinkedHashMap<>();
        for (Branches<A> term : terms) {
            for (int index = 0; index < term.size(); index++) {
                Branch<A> edge = term.get(index);
                Branch<A> total = sum.at(edge.action());
                total.add(edge.visits(), edge.mean());
                total.prove(edge.proof());
                Branches<A> below = edge.below();
                if (below != null) {
                    termsBelow
                            .computeIfAbsent(total, absent -> new ArrayList<>())
                            .add(below);
                }
            }
        }
        termsBelow.forEach(deeper);
    }
}
