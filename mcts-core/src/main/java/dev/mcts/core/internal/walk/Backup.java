package dev.mcts.core.internal.walk;

import dev.mcts.core.internal.tree.Tree;
import java.util.Comparator;

/** Says what an edge is worth: it learns from each simulation, and gives the values. Each thread has its own instance. */
public interface Backup<S, A> {
    /** Counts a simulation's visits, and learns from its rewards and returns. */
    void record(Tree<S, A> tree, Path<S> path);

    /** Sees a path that is about to choose its next edge. Reading an answer never calls it. */
    default void enter(Tree<S, A> tree, Path<S> path) {}

    /** Sets the range of a node's scores, and the value of each tried edge on it. */
    void score(Tree<S, A> tree, Scores scores);

    /** Returns the value of a tried edge for its mover, in the problem's units. The scores are those of its node. */
    double value(Tree<S, A> tree, Scores scores, int edge);

    /** Returns the order of a node's edges, best first, unless a part says otherwise. */
    Comparator<EdgeReport<?>> order(Tree<S, A> tree, Scores scores);

    /** Writes whatever was held back. It is called before the tree is read at rest, or replaced. */
    default void flush(Tree<S, A> tree) {}
}
