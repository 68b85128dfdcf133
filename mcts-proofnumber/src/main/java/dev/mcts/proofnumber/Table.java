package dev.mcts.proofnumber;

import org.jspecify.annotations.Nullable;

/**
 * The transposition table: an {@link Entry} for each key, in a fixed amount of memory.
 *
 * <p>A key lives within a few slots of its home. When those are taken, the entry that cost the least work makes way;
 * the new one is always stored. The table starts small and quadruples up to its capacity, so that an easy problem
 * stays in the processor's cache and does not pay for clearing memory it never uses.
 *
 * <p>Where keys are only hash codes, each slot also holds its state, and a match is confirmed by {@code equals}.
 */
final class Table {
    private static final int WINDOW = 8;
    private static final int SMALLEST_START = 2048;

    private final int capacity;
    private final boolean keepsStates;
    private int growthsLeft;
    private int homes;
    private long[] words = {};
    private @Nullable Object[] states = {};
    private int size;
    private long evictions;

    Table(int capacity, boolean keepsStates) {
        this.capacity = Math.max(capacity, WINDOW);
        this.keepsStates = keepsStates;
        while (capacity >> (2 * (growthsLeft + 1)) >= SMALLEST_START) {
            growthsLeft++;
        }
        allocate();
    }

    /** Returns the entry of a state, or {@link Entry#ABSENT}. */
    long get(long key, Object state) {
        int home = home(key);
        for (int slot = home; slot < home + WINDOW; slot++) {
            long entry = words[2 * slot + 1];
            if (entry == Entry.ABSENT || holds(slot, key, state)) {
                return entry;
            }
        }
        return Entry.ABSENT;
    }

    /** Returns the first entry in a key's window. Reading these for many keys in a row overlaps their cache misses. */
    long touch(long key) {
        return words[2 * home(key) + 1];
    }

    void put(long key, Object state, long entry) {
        if (growthsLeft > 0 && size > homes / 3) {
            grow();
        }
        insert(key, state, entry);
    }

    int capacity() {
        return capacity;
    }

    int size() {
        return size;
    }

    long evictions() {
        return evictions;
    }

    private void insert(long key, @Nullable Object state, long entry) {
        int home = home(key);
        int cheapest = home;
        for (int slot = home; slot < home + WINDOW; slot++) {
            long old = words[2 * slot + 1];
            if (old == Entry.ABSENT) {
                size++;
                write(slot, key, state, entry);
                return;
            }
            if (holds(slot, key, state)) {
                words[2 * slot + 1] = Entry.merge(old, entry);
                return;
            }
            if (Entry.effort(old) < Entry.effort(words[2 * cheapest + 1])) {
                cheapest = slot;
            }
        }
        evictions++;
        write(cheapest, key, state, entry);
    }

    private boolean holds(int slot, long key, @Nullable Object state) {
        return words[2 * slot] == key && (!keepsStates || (state != null && state.equals(states[slot])));
    }

    private void write(int slot, long key, @Nullable Object state, long entry) {
        words[2 * slot] = key;
        words[2 * slot + 1] = entry;
        if (keepsStates) {
            states[slot] = state;
        }
    }

    private int home(long key) {
        return (int) (((key >>> 32) * homes) >>> 32);
    }

    private void grow() {
        long[] oldWords = words;
        @Nullable Object[] oldStates = states;
        growthsLeft--;
        allocate();
        for (int slot = 0; slot < oldWords.length / 2; slot++) {
            if (oldWords[2 * slot + 1] != Entry.ABSENT) {
                insert(oldWords[2 * slot], keepsStates ? oldStates[slot] : null, oldWords[2 * slot + 1]);
            }
        }
    }

    private void allocate() {
        int slots = capacity >> (2 * growthsLeft);
        words = new long[2 * slots];
        states = new Object[keepsStates ? slots : 0];
        homes = slots - WINDOW + 1;
        size = 0;
    }
}
