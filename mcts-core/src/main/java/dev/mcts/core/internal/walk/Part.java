package dev.mcts.core.internal.walk;

import dev.mcts.api.Decision;
import dev.mcts.core.spi.Allowance;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One feature of the search. Each thread has its own instance, and what threads share lives in a column of the tree.
 * A hook is called once a state and loops over the edges itself; a feature that is off is simply absent. The hooks of a
 * descent have interfaces of their own, since even an empty call costs much at each step.
 */
public interface Part<S, A> {
    /** Draws what one search needs for its root, which has its edges. Only the caller's thread is asked. */
    default void open(UniformRandomProvider rng) {}

    /** Prepares for a search, or for another slice of one. */
    default void begin(Allowance allowance) {}

    /** Forgets what it has learned outside the tree. */
    default void forget() {}

    /** Forgets what refers to slots, which may have moved. */
    default void forgetSlots() {}

    /** Fills in new edges before any descent can see them. Action {@code i} is in slot {@code edges[i]}. */
    default void edgesAdded(int node, S state, List<A> actions, int[] edges) {}

    /** Takes a new node's own evaluation, in the problem's units. */
    default void nodeValued(int node, double value) {}

    /** Returns whether a descent may skip this part at every node that is not flagged. */
    default boolean needsOnlyFlaggedNodes() {
        return false;
    }

    /** Returns for how many visits of an edge an {@linkplain Epochs epoch} may repeat it once, unseen by this part of a descent. */
    default int visitsPerRepeat() {
        return needsOnlyFlaggedNodes() ? 0 : Integer.MAX_VALUE;
    }

    /** Returns whether it knows the root's edges by their places, so that their scores must all be there. */
    default boolean needsWholeRoot() {
        return false;
    }

    /** Hides the edges that do not belong on the shortlist of a very wide node. */
    default void hideUseless(Scores scores) {}

    /** Learns from a simulation, after the backup rule has. */
    default void backUp(Path<S> path) {}

    /** Undoes {@link Entering#enter} for a whole path, whether or not it was backed up. */
    default void leave(Path<S> path) {}

    /** Returns the most descents that may begin before those in flight are backed up. */
    default int maxInFlight() {
        return Integer.MAX_VALUE;
    }

    /** Returns the edge of a node as the answer should show it. */
    default EdgeReport<A> report(int node, EdgeReport<A> edge) {
        return edge;
    }

    /** Returns the order of the root's edges in the answer, given the order so far. Proofs overrule it. */
    default Comparator<EdgeReport<?>> order(Comparator<EdgeReport<?>> order, List<EdgeReport<A>> edges, Scores root) {
        return order;
    }

    /** Adds its details to the decision. */
    default void decide(Decision.Builder<A> decision, List<EdgeReport<A>> ranked, Scores root) {}

    /** A part that knows more of edges than the backup rule does. */
    interface Adjusting<S, A> extends Part<S, A> {
        /** Adds what it knows to the scores from {@code from} up to {@code to}, whose slots are adjacent. */
        void adjust(Scores scores, int from, int to);
    }

    /** A part that has a say in where a descent goes. */
    interface Steering<S, A> extends Part<S, A> {
        /** Biases the finished scores, or hides edges that are not available, just before the next one is selected. */
        void steer(Scores scores, Path<S> path);
    }

    /** A part that follows a descent. */
    interface Entering<S, A> extends Part<S, A> {
        /** Sees the edge that a descent has just taken, and may end the descent there. */
        void enter(Path<S> path);
    }
}
