package dev.mcts.core.internal.walk;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Ranks a node's edges for the final choice. */
public final class Ranking {
    private Ranking() {}

    /** Orders edges by a merit, highest first. Ties go to visits, value and prior knowledge; the untried come last. */
    public static Comparator<EdgeReport<?>> by(ToDoubleFunction<EdgeReport<?>> merit) {
        // A chain of comparators makes a dozen calls that cannot be inlined, and a tree view sorts hundreds of nodes.
        return (one, other) -> {
            int order = Boolean.compare(one.visits() == 0, other.visits() == 0);
            if (order == 0 && one.visits() > 0) {
                order = highFirst(merit.applyAsDouble(one), merit.applyAsDouble(other));
            }
            order = order != 0 ? order : Long.compare(other.visits(), one.visits());
            order = order != 0 ? order : highFirst(one.value(), other.value());
            order = order != 0 ? order : highFirst(one.prior(), other.prior());
            return order != 0 ? order : highFirst(one.hint(), other.hint());
        };
    }

    public static Comparator<EdgeReport<?>> byVisits() {
        return by(edge -> 0);
    }

    /** Returns the edges best first: the open ones in the given order, with each proof where its value puts it. */
    public static <A> List<EdgeReport<A>> rank(List<EdgeReport<A>> edges, Comparator<EdgeReport<?>> order) {
        List<EdgeReport<A>> open = new ArrayList<>(edges.size());
        List<EdgeReport<A>> proven = new ArrayList<>();
        edges.forEach(edge -> (edge.verdict() == null ? open : proven).add(edge));
        open.sort(order);
        if (proven.isEmpty()) {
            return open;
        }
        proven.sort(Comparator.<EdgeReport<?>, Double>comparing(EdgeReport::value, Ranking::highFirst)
                .thenComparingInt(edge -> -requireNonNull(edge.verdict()).appeal())
                .thenComparing(order));
        List<EdgeReport<A>> ranked = new ArrayList<>(edges.size());
        int taken = 0;
        for (EdgeReport<A> candidate : open) {
            while (taken < proven.size() && isBetter(proven.get(taken), candidate)) {
                ranked.add(proven.get(taken++));
            }
            ranked.add(candidate);
        }
        ranked.addAll(proven.subList(taken, proven.size()));
        return ranked;
    }

    private static boolean isBetter(EdgeReport<?> proof, EdgeReport<?> open) {
        EdgeReport.Verdict verdict = requireNonNull(proof.verdict());
        if (verdict.isBest() || open.visits() == 0) {
            return verdict.isBest() || !verdict.isDefeat();
        }
        // No return seen is higher, so the open edge can at best come to the same, and less surely.
        boolean isTop = proof.value() == proof.range().high() && !verdict.isDefeat();
        return proof.value() > open.value() || (proof.value() == open.value() && isTop);
    }

    /** Sorts high before low, NaN last, and the two zeros together. */
    private static int highFirst(double value, double other) {
        return Double.compare(0.0 - value, 0.0 - other);
    }
}
