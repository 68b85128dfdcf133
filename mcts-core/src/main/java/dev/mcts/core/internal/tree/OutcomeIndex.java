package dev.mcts.core.internal.tree;

import static dev.mcts.core.internal.tree.Tree.NONE;

/**
 * Finds the outcome of an edge that holds a state. Most edges have few, which a backup reads anyway, so their lists are walked.
 * Longer ones go into a table, where each lookup costs a cache miss of its own.
 *
 * <p>An outcome's <em>label</em> is its place in the order of addition, from 1. The first few have a negative one instead,
 * which holds that place and their state's fingerprint.
 */
final class OutcomeIndex<S> {
    private static final int MOST_WALKED = 6;
    private static final int FINGERPRINT_BITS = 28;
    private static final int FINGERPRINT = (1 << FINGERPRINT_BITS) - 1;

    private final Tree<S, ?> tree;
    private final StateTable<S> table;

    OutcomeIndex(Tree<S, ?> tree, StateTable<S> table) {
        this.tree = tree;
        this.table = table;
    }

    static int ordinal(int label) {
        return label < 0 ? (label & Integer.MAX_VALUE) >>> FINGERPRINT_BITS : label;
    }

    static int label(int ordinal, int fingerprint) {
        return ordinal > MOST_WALKED ? ordinal : Integer.MIN_VALUE | ordinal << FINGERPRINT_BITS | fingerprint;
    }

    int fingerprint(S state) {
        return table.hash(0, state) & FINGERPRINT;
    }

    /** Returns {@code NONE} if there is none, or if another thread is just adding it. */
    int find(int edge, int fingerprint, S state) {
        for (int outcome = tree.child(edge); outcome != NONE; outcome = tree.nextHolder(outcome)) {
            int label = tree.label(outcome);
            if (label > 0) {
                return table.find(StateTable.mix(edge, fingerprint), state);
            } else if ((label & FINGERPRINT) == fingerprint && table.holds(outcome, state)) {
                return outcome;
            }
        }
        return NONE;
    }

    /** Takes an outcome that is about to become the head of its edge's list. */
    void add(int edge, int fingerprint, int outcome) {
        if (tree.label(outcome) > 0) {
            table.add(StateTable.mix(edge, fingerprint), outcome);
            for (int walked = tree.child(edge); tree.label(walked) < 0; walked = tree.nextHolder(walked)) {
                table.add(StateTable.mix(edge, tree.label(walked) & FINGERPRINT), walked);
            }
        }
    }
}
