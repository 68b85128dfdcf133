package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Ranks a node's edges for the final choice, and follows the best ones down. */
public final class Answer {
    private Answer() {}

    /** Orders edges by a merit, highest first. Ties go to visits, value and prior knowledge; the untried come last. */
    public static Comparator<EdgeReport<?>> by(ToDoubleFunction<EdgeReport<?>> merit) {
        return Comparator.<EdgeReport<?>, Boolean>comparing(edge -> edge.visits() == 0)
                .thenComparingDouble(edge -> edge.visits() == 0 ? 0 : descending(merit.applyAsDouble(edge)))
                .thenComparingLong(edge -> -edge.visits())
                .thenComparingDouble(edge -> descending(edge.value()))
                .thenComparingDouble(edge -> descending(edge.prior()))
                .thenComparingDouble(edge -> descending(edge.hint()));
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
        proven.sort(Comparator.<EdgeReport<?>>comparingDouble(edge -> descending(edge.value()))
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

    /** Returns the line that starts with a root edge and goes on by the best actions and the likeliest outcomes. */
    public static <S, A> List<EdgeReport<A>> line(Tree<S, A> tree, Walker<S, A> walker, EdgeReport<A> first) {
        List<EdgeReport<A>> line = new ArrayList<>(List.of(first));
        int holder = likeliestHolder(tree, first.slot());
        while (holder != NONE && tree.child(holder) != NONE) {
            EdgeReport<A> best = rank(walker.report(tree.child(holder), line.size()), byVisits())
                    .get(0);
            if (best.visits() == 0) {
                break;
            }
            line.add(best);
            holder = likeliestHolder(tree, best.slot());
        }
        return line;
    }

    /** Returns the most visited of the slots that hold an edge's nodes, or {@code NONE}. */
    public static int likeliestHolder(Tree<?, ?> tree, int edge) {
        int likeliest = NONE;
        for (int holder = tree.firstHolder(edge); holder != NONE; holder = tree.nextHolder(holder)) {
            if (likeliest == NONE || tree.visits(holder) > tree.visits(likeliest)) {
                likeliest = holder;
            }
        }
        return likeliest;
    }

    private static boolean isBetter(EdgeReport<?> proof, EdgeReport<?> open) {
        EdgeReport.Verdict verdict = requireNonNull(proof.verdict());
        if (verdict.isBest() || open.visits() == 0) {
            return verdict.isBest() || !verdict.isDefeat();
        }
        Range range = proof.range();
        boolean isTop = proof.value() == range.high() && range.low() < range.high();
        return proof.value() > open.value() || (proof.value() == open.value() && isTop);
    }

    /** Sorts high before low, NaN last, and the two zeros together. */
    private static double descending(double value) {
        return 0.0 - value;
    }
}
