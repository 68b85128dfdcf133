package dev.mcts.continuous.internal.kruct;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An exact state in a KR-UCT tree, with a growing list of exact actions. */
final class KernelNode<S, A> {
    /** An action, which is evidence about every similar one. */
    static final class Edge<S, A> {
        final A action;
        /** Whether it may be intended. Noise can carry an action out of the legal space. */
        final boolean isLegal;

        @Nullable
        KernelNode<S, A> child;

        /** Whether it is known to end the episode. */
        boolean isLast;

        /** How many simulations intended it. */
        long visits;
        /** How many executed it, and the sum of their returns. */
        double count;

        double sum;
        /** The same two over all the node's edges, each weighted by its similarity to this one. */
        double weight;

        double weightedSum;

        Edge(A action, boolean isLegal) {
            this.action = action;
            this.isLegal = isLegal;
        }
    }

    final S state;
    /** That of the step into it. */
    final double reward;

    /** How many simulations have gone on from here by one of its edges. */
    long visits;

    /** How many edges and outcomes lie below it, so that a new root need not count them. */
    int size;

    /** Whether a simulation has reached it. The first one stops here and rolls out. */
    boolean isReached;

    final List<Edge<S, A>> edges = new ArrayList<>(0);

    /** Whether the state's actions are sampled, and how many edges are draws from them. */
    boolean isSampled;

    int draws;

    /** The edge that the running simulation meant to take. */
    @Nullable
    Edge<S, A> intended;
    /** The edge that it did take, or null if the executed action was not kept. */
    @Nullable
    Edge<S, A> executed;

    KernelNode(S state, double reward) {
        this.state = state;
        this.reward = reward;
    }

    /** Returns how far the values of the executed actions lie apart, or 1 while any positive width would act alike. */
    double spread() {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Edge<S, A> edge : edges) {
            if (edge.count > 0) {
                low = Math.min(low, edge.sum / edge.count);
                high = Math.max(high, edge.sum / edge.count);
            }
        }
        return high > low ? high - low : 1;
    }

    Stream<KernelNode<S, A>> children() {
        return edges.stream().map(edge -> edge.child).filter(Objects::nonNull);
    }
}
