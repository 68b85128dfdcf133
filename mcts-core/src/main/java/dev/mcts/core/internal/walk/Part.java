package dev.mcts.core.internal.walk;

import dev.mcts.core.spi.Allowance;
import java.util.List;

/**
 * One feature of the search. Each thread has its own instance, and what threads share lives in a column of the tree.
 * A hook is called once a state and loops over the edges itself; a feature that is off is simply absent.
 */
public interface Part<S, A> {
    /** Prepares for a search, once the root has its edges. */
    default void begin(Allowance allowance) {}

    /** Fills in new edges before any descent can see them. Action {@code i} is in slot {@code edges[i]}. */
    default void edgesAdded(int node, S state, List<A> actions, int[] edges) {}

    /** Takes a new node's own evaluation, in the problem's units. */
    default void nodeValued(int node, double value) {}

    /** Returns whether a descent may skip this part at every node that is not flagged. */
    default boolean needsOnlyFlaggedNodes() {
        return false;
    }

    /** Adds what it knows to the scores from {@code from} up to {@code to}, whose slots are adjacent. */
    default void adjust(Scores scores, int from, int to) {}

    /** Biases or narrows the finished scores, just before the next edge of a path is selected. */
    default void steer(Scores scores, Path<S> path) {}

    /** Sees the edge that a descent has just taken, and may end the descent there. */
    default void enter(Path<S> path) {}

    /** Learns from a simulation, after its visits and sums are in the tree. */
    default void backUp(Path<S> path) {}

    /** Undoes {@link #enter} for a whole path, whether or not it was backed up. */
    default void leave(Path<S> path) {}

    /** Returns the most descents that may begin before those in flight are backed up. */
    default int maxInFlight() {
        return Integer.MAX_VALUE;
    }

    /** Returns the edge of a node as the answer should show it. */
    default EdgeReport<A> report(int node, EdgeReport<A> edge) {
        return edge;
    }
}
