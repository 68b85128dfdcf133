package dev.mcts.core.internal.walk;

import dev.mcts.core.internal.tree.Tree;

/**
 * Says what a node is: from an edge and what happened on it, to the next node. Each thread has its own instance. In every
 * call the edge is the last of the path.
 */
public interface Successors<S, A> {
    /** Returns the state that an edge leads to this time. */
    S step(Tree<S, A> tree, Path<S> path, int edge, S state);

    /** Returns the node of that state, or ends the path there and returns {@code NONE}. */
    int arrive(Tree<S, A> tree, Path<S> path, int edge, S next);

    /** Counts the outcomes of a finished simulation, before its values are backed up. */
    default void count(Tree<S, A> tree, Path<S> path) {}
}
