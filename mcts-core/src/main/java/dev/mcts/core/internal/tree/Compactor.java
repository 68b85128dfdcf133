package dev.mcts.core.internal.tree;

import static dev.mcts.core.internal.tree.Tree.NONE;

import java.util.function.BooleanSupplier;

/**
 * Copies the live part of a tree into a new one, most visited first, until a number of slots is used. Reuse and
 * recycling are both this. The old tree is only read, so it is still whole if a state's {@code hashCode} throws, and the
 * order leaves the busiest nodes next to each other in memory.
 *
 * <p>The work comes in short steps. It can pause between them for as long as the old tree stays unchanged, and because
 * of the order it can also end there with the better part of the tree.
 */
public final class Compactor<S, A> {
    /** A small tree is copied whatever the hurry, and a large one gets on by at least so much in each slice. */
    private static final int LEAST_STEPS = 1024;

    private static final int STEPS_PER_LOOK = 128;
    private static final int OUTCOMES_PER_STEP = 256;
    /** Where all will fit, so many outcomes are copied with their node, to lie beside it. */
    private static final int OUTCOMES_BESIDE_NODE = 128;

    private final Tree<S, A> source;
    private final Tree<S, A> copy;
    /** For each shared node of the source, its copy. */
    private final int[][] copies;

    private final boolean halvesVisits;
    private int budget;
    private int outcomesLeftInStep = OUTCOMES_BESIDE_NODE;

    /**
     * Entries are a slot of the source, its parent in the copy, and a depth. An outcome's slot is negated, and so is the
     * depth where it stands for the rest of a long list.
     */
    private final VisitQueue pending = new VisitQueue();

    private Compactor(Tree<S, A> source, int root, int budget, boolean halvesVisits) {
        this.source = source;
        this.budget = budget;
        this.halvesVisits = halvesVisits;
        copy = new Tree<>(source.layout, source.cap);
        copies = source.newDirectory();
        copyNode(root, Tree.ROOT, 0);
    }

    /** Begins a tree of a node and everything below it. */
    public static <S, A> Compactor<S, A> subtree(Tree<S, A> tree, int node) {
        return new Compactor<>(tree, node, tree.capacity(), false);
    }

    /** Begins a tree with half the room below the root free. An edge that loses its subtree keeps its statistics. */
    public static <S, A> Compactor<S, A> recycled(Tree<S, A> tree) {
        int kept = tree.slotsOf(tree.root());
        return new Compactor<>(tree, tree.root(), kept + (tree.capacity() - kept) / 2, false);
    }

    /** Begins a tree with the same means and half the visits, rounded up. */
    public static <S, A> Compactor<S, A> halved(Tree<S, A> tree) {
        return new Compactor<>(tree, tree.root(), tree.capacity(), true);
    }

    /** Copies until it is told to pause, and returns whether the copy is complete. */
    public boolean advance(BooleanSupplier mustPause) {
        for (long stepsToLook = LEAST_STEPS; pending.advance(); ) {
            outcomesLeftInStep = OUTCOMES_BESIDE_NODE;
            if (pending.depth() < 0) {
                queueOutcomes(pending.slot(), pending.parent(), -pending.depth());
            } else if (pending.slot() < 0) {
                copyOutcome(-pending.slot(), pending.parent(), pending.depth());
            } else {
                copyNode(pending.slot(), pending.parent(), pending.depth());
            }
            stepsToLook -= 1 + OUTCOMES_BESIDE_NODE - outcomesLeftInStep;
            if (stepsToLook <= 0) {
                if (mustPause.getAsBoolean()) {
                    return false;
                }
                stepsToLook = STEPS_PER_LOOK;
            }
        }
        return true;
    }

    public boolean halvesVisits() {
        return halvesVisits;
    }

    /** Returns the new tree, without what has not been copied yet. */
    public Tree<S, A> finish() {
        // Outcomes that are dropped have to be reported, and shared nodes linked.
        if (source.hasOutcomes() || source.sharing() != Sharing.NONE) {
            budget = 0;
            advance(() -> false);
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
        } else if (budget >= source.size() && source.outcomes(edge) <= outcomesLeftInStep) {
            outcomesLeftInStep -= source.outcomes(edge);
            for (int outcome = source.firstHolder(edge); outcome != NONE; outcome = source.nextHolder(outcome)) {
                copyOutcome(outcome, copiedEdge, depth);
            }
        } else {
            queueOutcomes(source.firstHolder(edge), copiedEdge, depth);
        }
    }

    private void queueOutcomes(int first, int copiedEdge, int depth) {
        int outcome = first;
        for (int queued = 0; outcome != NONE && queued < OUTCOMES_PER_STEP; queued++) {
            pending.add(source.visits(outcome), -outcome, copiedEdge, depth);
            outcome = source.nextHolder(outcome);
        }
        if (outcome != NONE) {
            pending.add(Integer.MAX_VALUE, outcome, copiedEdge, -depth);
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
