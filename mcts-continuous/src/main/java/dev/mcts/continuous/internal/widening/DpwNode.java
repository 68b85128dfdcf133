package dev.mcts.continuous.internal.widening;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An outcome in a DPW tree, and the actions tried from it. */
final class DpwNode<S, A> extends Node<S, DpwNode<S, A>> {
    final List<DpwEdge<S, A>> edges = new ArrayList<>(0);

    /** How often the problem has produced this outcome. Replays do not count, or early outcomes would feed themselves. */
    long multiplicity = 1;
    /** Whether every action of a finite space has an edge. */
    boolean isComplete;
    /** Whether each visit adds an action until none is left. */
    boolean skipsWidening;
    /** The index of the edge that the running simulation took. */
    int chosen;

    DpwNode(S state, double reward) {
        super(state, reward);
    }

    @Override
    Stream<DpwNode<S, A>> children() {
        return edges.stream().flatMap(edge -> edge.outcomes().stream());
    }

    @Override
    List<?> edges() {
        return edges;
    }
}
