package dev.mcts.continuous.internal.memory;

import java.util.Arrays;

/**
 * A hash table from an owner and a fixed number of words to a positive {@code int}. It stores whole keys, so a
 * collision never merges two of them, and it allocates only to grow.
 */
public final class KeyIndex {
    /** What {@link #get} returns for a missing key. */
    public static final int ABSENT = 0;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final int words;
    // One slot is a word holding the owner and the value, then the key's words.
    private long[] slots;
    private int mask = 7;
    private int size;

    /** Creates an empty table for keys of this many words. */
    public KeyIndex(int words) {
        this.words = words;
        this.slots = new long[(mask + 1) * (words + 1)];
    }

    /** Returns the most bytes that an entry takes, empty slots included. */
    public static int bytesPerEntry(int words) {
        return 4 * Long.BYTES * (words + 1);
    }

    /** Returns the value of a key, or {@link #ABSENT}. */
    public int get(int owner, long[] key) {
        return (int) slots[find(owner, key, 0)];
    }

    /** Adds a key that is absent. */
    public void put(int owner, long[] key, int value) {
        if (++size > mask / 2) {
            grow();
        }
        insert(owner, key, 0, value);
    }

    private void insert(int owner, long[] source, int from, int value) {
        int at = find(owner, source, from);
        slots[at] = ((long) owner << Integer.SIZE) | value;
        System.arraycopy(source, from, slots, at + 1, words);
    }

    private int find(int owner, long[] source, int from) {
        long hash = owner * GOLDEN_RATIO;
        for (int word = 0; word < words; word++) {
            hash = (hash ^ source[from + word]) * GOLDEN_RATIO;
            hash ^= hash >>> Integer.SIZE;
        }
        for (int slot = (int) ((hash * GOLDEN_RATIO) >>> Integer.SIZE); ; slot++) {
            int at = (slot & mask) * (words + 1);
            if (slots[at] == 0
                    || (ownerOf(slots[at]) == owner
                            && Arrays.equals(slots, at + 1, at + 1 + words, source, from, from + words))) {
                return at;
            }
        }
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        mask = 2 * mask + 1;
        for (int at = 0; at < old.length; at += words + 1) {
            if (old[at] != 0) {
                insert(ownerOf(old[at]), old, at + 1, (int) old[at]);
            }
        }
    }

    private static int ownerOf(long head) {
        return (int) (head >> Integer.SIZE);
    }
}
