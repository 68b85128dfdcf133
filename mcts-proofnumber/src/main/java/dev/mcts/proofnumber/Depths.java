package dev.mcts.proofnumber;

import java.util.Arrays;

/**
 * The depths of the ancestors whose repetition a result assumes. Immutable.
 *
 * <p>Of a large set only the shallowest are kept, so that a long line costs the same for each state. Depths leave a set
 * deepest first, so it is whole again by the time that one of those kept leaves.
 */
final class Depths {
    static final Depths NONE = new Depths(new int[0]);

    private static final int MOST_KEPT = 33;

    private final int[] ascending;

    private Depths(int[] ascending) {
        this.ascending = ascending;
    }

    static Depths of(int depth) {
        return new Depths(new int[] {depth});
    }

    boolean isEmpty() {
        return ascending.length == 0;
    }

    /** Returns whether no depth can have been left out. */
    boolean isWhole() {
        return ascending.length < MOST_KEPT;
    }

    int size() {
        return ascending.length;
    }

    int get(int index) {
        return ascending[index];
    }

    Depths union(Depths other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int[] merged = new int[Math.min(MOST_KEPT, size() + other.size())];
        int count = 0;
        for (int mine = 0, theirs = 0; count < merged.length && (mine < size() || theirs < other.size()); count++) {
            int first = mine < size() ? get(mine) : Integer.MAX_VALUE;
            int second = theirs < other.size() ? other.get(theirs) : Integer.MAX_VALUE;
            merged[count] = Math.min(first, second);
            mine += first <= second ? 1 : 0;
            theirs += second <= first ? 1 : 0;
        }
        return new Depths(count == merged.length ? merged : Arrays.copyOf(merged, count));
    }

    /** Returns these without a depth, than which none may be deeper. */
    Depths above(int depth) {
        return isEmpty() || get(size() - 1) < depth ? this : new Depths(Arrays.copyOf(ascending, size() - 1));
    }
}
