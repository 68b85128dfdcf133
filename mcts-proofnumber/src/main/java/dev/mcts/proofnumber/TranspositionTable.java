package dev.mcts.proofnumber;

import org.jspecify.annotations.Nullable;

/**
 * The transposition table: an {@link Entry} for each key, in a fixed amount of memory.
 *
 * <p>A key lives within a few slots of its home. When those are taken, the entry that cost the least work makes way;
 * the new one is always stored. The table starts small and quadruples up to its capacity, so that an easy problem
 * stays in the processor's cache and does not pay for clearing memory it never uses.
 *
 * <p>Where keys are only hash codes, each slot also holds its state, and a match is confirmed by {@code equals}. Many
 * states may then share a key, as sets with one sum do, so a window that one key crowds overflows into another.
 * A key that the user supplies stands in for its state, and a {@link KeyAudit} checks it.
 */
final class TranspositionTable<S> {
    private static final int ENTRY_BYTES = 16;
    /** An entry, a reference and a small state. */
    private static final int ENTRY_WITH_STATE_BYTES = 64;

    private static final int WINDOW = 8;
    private static final int MOST_WINDOWS = 64;
    private static final int SMALLEST_START = 2048;

    private final long bytes;
    private final boolean keepsStates;
    private final @Nullable KeyAudit<S> audit;
    private int capacity;
    private int growthsLeft;
    private int homes;
    private long[] words = {};
    private @Nullable Object[] states = {};
    private int size;
    private long evictions;

    /** Without an audit, the table keeps the states. */
    TranspositionTable(long bytes, @Nullable KeyAudit<S> audit) {
        this.bytes = bytes;
        this.keepsStates = audit == null;
        this.audit = audit;
        resize(0);
    }

    /** Makes room for states that take so much more than small ones. If that is less room, it starts empty. */
    void fitStates(long extraBytes) {
        if (keepsStates && entries(extraBytes) < capacity) {
            resize(extraBytes);
        }
    }

    private void resize(long extraBytes) {
        capacity = entries(extraBytes);
        growthsLeft = 0;
        while (capacity >> (2 * (growthsLeft + 1)) >= SMALLEST_START) {
            growthsLeft++;
        }
        allocate();
    }

    private int entries(long extraBytes) {
        return (int) Math.max(WINDOW, bytes / (keepsStates ? ENTRY_WITH_STATE_BYTES + extraBytes : ENTRY_BYTES));
    }

    /** Returns the entry of a state, or {@link Entry#ABSENT}. */
    long get(long key, S state) {
        int slot = find(key, state);
        long entry = slot < 0 ? Entry.ABSENT : words[2 * slot + 1];
        if (entry != Entry.ABSENT && audit != null) {
            audit.check(key, state);
        }
        return entry;
    }

    /** Returns the first entry in a key's window. Reading these for many keys in a row overlaps their cache misses. */
    long touch(long key) {
        return words[2 * home(key) + 1];
    }

    void put(long key, S state, long entry) {
        if (audit != null) {
            audit.check(key, state);
        }
        if (growthsLeft > 0 && size > homes / 3) {
            grow();
        }
        insert(key, state, entry);
    }

    void requireNoCollision() {
        if (audit != null) {
            audit.requireNoCollision();
        }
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
        int slot = find(key, state);
        if (slot < 0) {
            evictions++;
            write(cheapestIn(~slot), key, state, entry);
        } else if (words[2 * slot + 1] == Entry.ABSENT) {
            size++;
            write(slot, key, state, entry);
        } else {
            words[2 * slot + 1] = Entry.merge(words[2 * slot + 1], entry);
        }
    }

    /** Returns the slot of a state, or else a free one for it, or else the complement of its full window's first. */
    private int find(long key, @Nullable Object state) {
        for (int window = 0; ; window++) {
            int home = home(key + window * 0x9E3779B97F4A7C15L);
            for (int slot = home; slot < home + WINDOW; slot++) {
                if (words[2 * slot + 1] == Entry.ABSENT || holds(slot, key, state)) {
                    return slot;
                }
            }
            if (!keepsStates || window == MOST_WINDOWS - 1 || !isCrowded(home, key)) {
                return ~home;
            }
        }
    }

    private boolean isCrowded(int home, long key) {
        int sharing = 0;
        for (int slot = home; slot < home + WINDOW; slot++) {
            sharing += words[2 * slot] == key ? 1 : 0;
        }
        return sharing > 1;
    }

    private int cheapestIn(int home) {
        int cheapest = home;
        for (int slot = home + 1; slot < home + WINDOW; slot++) {
            if (Entry.effort(words[2 * slot + 1]) < Entry.effort(words[2 * cheapest + 1])) {
                cheapest = slot;
            }
        }
        return cheapest;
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
