package dev.mcts.core.internal.tree;

import static dev.mcts.core.internal.tree.Tree.NONE;

/**
 * Copies the live part of a tree into a new one, most visited first, until a number of slots is used. Reuse and
 * recycling are both this. The old tree is only read, so it is still whole if a state's {@code hashCode} throws, and the
 * order leaves the busiest nodes next to each other in memory.
 */
public final class Compactor<S, A> {
    private final Tree<S, A> source;
    private final Tree<S, A> copy;
    /** For each shared node of the source, its copy. */
    private final int[][] copies;

    private final int budget;
    private final boolean halvesVisits;

    /** Entries are a slot of the source, its parent in the copy, and a depth. An outcome's slot is negated. */
    private final VisitQueue pending = new VisitQueue();

    private Compactor(Tree<S, A> source, int budget, boolean halvesVisits) {
        this.source = source;
        this.budget = budget;
        this.halvesVisits = halvesVisits;
        copy = new Tree<>(source.layout, source.cap);
        copies = source.newDirectory();
    }

    /** Returns a tree of a node and everything below it. */
    public static <S, A> Tree<S, A> subtree(Tree<S, A> tree, int node) {
        return new Compactor<>(tree, tree.capacity(), false).copyFrom(node);
    }

    /** Returns a tree with half the room below the root free. An edge that loses its subtree keeps its statistics. */
    public static <S, A> Tree<S, A> recycled(Tree<S, A> tree) {
        int kept = tree.slotsOf(tree.root());
        return new Compactor<>(tree, kept + (tree.capacity() - kept) / 2, false).copyFrom(tree.root());
    }

    /** Returns a tree with the same means and half the visits, rounded up. */
    public static <S, A> Tree<S, A> halved(Tree<S, A> tree) {
        return new Compactor<>(tree, tree.capacity(), true).copyFrom(tree.root());
    }

    private Tree<S, A> copyFrom(int root) {
        copyNode(root, Tree.ROOT, 0);
        while (pending.advance()) {
            if (pending.slot() < 0) {
                copyOutcome(-pending.slot(), pending.parent(), pending.depth());
            } else {
                copyNode(pending.slot(), pending.parent(), pending.depth());
            }
        }
        return copy;
    }

    private void copyNode(int node, int holder, int depth) {
        boolean isShared = source.sharing() != Sharing.NONE;
        int known = isShared ? source.pageOf(copies, node)[Tree.offset(node)] : NONE;
        if (known != NONE) {
            copy.attach(holder, known);
        } else if (depth == 0 || copy.size() + source.slotsOf(node) <= budget) {
            int added = copy.addCopy(source, node);
            copy.attach(holder, added);
            if (isShared) {
                source.pageOf(copies, node)[Tree.offset(node)] = copy.index(depth, source.state(node), added);
            }
            int to = added;
            for (int from = node; from != NONE; from = source.nextBlock(from), to = copy.nextBlock(to)) {
                for (int index = 1; index <= source.count(from); index++) {
                    queueChildren(from + index, to + index, depth + 1);
                    if (halvesVisits) {
                        halve(added, to + index);
                    }
                }
            }
        }
    }

    private void queueChildren(int edge, int copiedEdge, int depth) {
        if (!source.hasOutcomes()) {
            queueNode(edge, copiedEdge, depth);
            return;
        }
        for (int outcome = source.firstHolder(edge); outcome != NONE; outcome = source.nextHolder(outcome)) {
            pending.add(source.visits(outcome), -outcome, copiedEdge, depth);
        }
    }

    private void queueNode(int holder, int copiedHolder, int depth) {
        if (source.child(holder) != NONE) {
            pending.add(source.visits(holder), source.child(holder), copiedHolder, depth);
        }
    }

    private void copyOutcome(int outcome, int edge, int depth) {
        if (copy.size() < budget) {
            int added = copy.addCopy(source, outcome, edge);
            int visits = source.visits(outcome);
            copy.addVisits(added, halvesVisits ? visits - visits / 2 : visits);
            queueNode(outcome, added, depth);
        } else {
            source.layout.dropListener.dropped(source, outcome, copy, edge);
        }
    }

    private void halve(int node, int edge) {
        int visits = copy.visits(edge);
        if (visits > 1) {
            copy.setSum(edge, copy.sum(edge) / visits * (visits - visits / 2));
            copy.addVisits(edge, -(visits / 2));
            copy.addVisits(node, -(visits / 2));
        }
    }
}
