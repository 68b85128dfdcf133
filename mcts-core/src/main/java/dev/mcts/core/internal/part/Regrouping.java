package dev.mcts.core.internal.part;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;

/**
 * Has a large graph copied once a search walks it over and over. Outcomes lie wherever there was room when they first came up, so
 * each costs cache misses of its own, and a copy puts them beside their node. It is the copy that the root's next move would make.
 */
public final class Regrouping<S, A> implements Part<S, A> {
    /** The copy then takes a small share of the time that the search has taken. */
    private static final long STEPS_PER_SLOT = 8;

    private final RootedTree<S, A> rooted;
    private long steps;

    public Regrouping(RootedTree<S, A> rooted) {
        this.rooted = rooted;
    }

    @Override
    public void forgetSlots() {
        steps = 0;
    }

    @Override
    public void backUp(Path<S> path) {
        steps += path.length();
        Tree<S, A> tree = rooted.tree();
        // The cap allows for a copy of half its size.
        if (steps > STEPS_PER_SLOT * tree.size() && rooted.isDueForCopy() && tree.size() <= tree.capacity() / 2) {
            rooted.regroup();
        }
    }
}
