package dev.mcts.proofnumber;

/**
 * What is known about a state, packed into a {@code long}: from the top, the proof number (29 bits), the disproof
 * number (29), a flag for a result in {@link ConditionalResults} (1) and the logarithm of the work spent (5).
 *
 * <p>A state is solved exactly when one number is 0. The other is then infinite, so its field is free to hold the
 * index of the deciding action. No entry is all zeros.
 */
final class Entry {
    static final long ABSENT = 0;
    static final int INFINITY = (1 << 29) - 1;
    static final int NO_ACTION = -1;

    private static final int PROOF_SHIFT = 35;
    private static final int DISPROOF_SHIFT = 6;
    private static final long CONDITIONAL = 1 << 5;
    private static final int MAX_EFFORT = 31;

    private Entry() {}

    static long open(int proof, int disproof) {
        return (long) proof << PROOF_SHIFT | (long) disproof << DISPROOF_SHIFT;
    }

    static long solved(boolean proven, int action) {
        return proven ? open(0, action + 2) : open(action + 2, 0);
    }

    /** Caps a count below infinity, since a large sum must never pass for a result. */
    static int finite(long count) {
        return (int) Math.min(count, INFINITY - 1);
    }

    static int proof(long entry) {
        return disproofField(entry) == 0 ? INFINITY : proofField(entry);
    }

    static int disproof(long entry) {
        return proofField(entry) == 0 ? INFINITY : disproofField(entry);
    }

    static boolean isSolved(long entry) {
        return (proofField(entry) == 0) != (disproofField(entry) == 0);
    }

    static Status status(long entry) {
        if (!isSolved(entry)) {
            return Status.OPEN;
        }
        return proofField(entry) == 0 ? Status.PROVEN : Status.DISPROVEN;
    }

    /** Returns the index of the action with which the side to move wins, or {@link #NO_ACTION}. */
    static int action(long entry) {
        return isSolved(entry) ? proofField(entry) + disproofField(entry) - 2 : NO_ACTION;
    }

    static int effort(long entry) {
        return (int) entry & MAX_EFFORT;
    }

    /** Returns a fresh entry marked with the calls that it took. */
    static long withWork(long entry, long calls) {
        return entry | Math.min(MAX_EFFORT, Long.SIZE - Long.numberOfLeadingZeros(calls));
    }

    static boolean hasConditionalResult(long entry) {
        return (entry & CONDITIONAL) != 0;
    }

    static long withConditionalResult(long entry) {
        return entry | CONDITIONAL;
    }

    /** Returns what a table keeps when a state is stored again. A result is never replaced. */
    static long merge(long old, long fresh) {
        if (isSolved(old)) {
            return old;
        }
        return (fresh & ~MAX_EFFORT) | (old & CONDITIONAL) | Math.max(effort(old), effort(fresh));
    }

    private static int proofField(long entry) {
        return (int) (entry >>> PROOF_SHIFT);
    }

    private static int disproofField(long entry) {
        return (int) (entry >>> DISPROOF_SHIFT) & INFINITY;
    }
}
