package dev.mcts.core.internal.tree;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Finds a slot by an owner (an edge or a depth) and the state stored in it. Open addressing, with a hash and a slot in
 * each entry. The owner is not stored: for equal states the hash is one-to-one in it. Reading takes no lock, and a
 * reader that misses a concurrent addition looks again under the tree's lock, which writers hold.
 */
final class StateTable<S> {
    private static final AtomicLongArray EMPTY = new AtomicLongArray(1);
    private static final int FIRST_LENGTH = 32;
    /** Further states with one hash are never found again, which loses their sharing but keeps every lookup short. */
    private static final int MOST_ALIKE = 256;

    private static final int LONGEST = 1 << 30;

    private final Tree<S, ?> tree;
    private volatile AtomicLongArray entries = EMPTY;
    private int size;

    StateTable(Tree<S, ?> tree) {
        this.tree = tree;
    }

    static int hash(int owner, Object state) {
        int mixed = (state.hashCode() + owner * 0x9e3779b9) * 0x85ebca6b;
        mixed = (mixed ^ mixed >>> 15) * 0xc2b2ae35;
        return mixed ^ mixed >>> 16;
    }

    int find(int hash, S state) {
        AtomicLongArray table = entries;
        int mask = table.length() - 1;
        for (int index = hash & mask; ; index = (index + 1) & mask) {
            long entry = table.getAcquire(index);
            if (entry == 0 || ((int) (entry >>> 32) == hash && state.equals(tree.state((int) entry)))) {
                return (int) entry;
            }
        }
    }

    void add(int hash, int slot) {
        AtomicLongArray table = entries;
        if (size >= table.length() / 2 && table.length() < LONGEST) {
            AtomicLongArray grown = new AtomicLongArray(Math.max(FIRST_LENGTH, 2 * table.length()));
            for (int index = 0; index < table.length(); index++) {
                if (table.getPlain(index) != 0) {
                    insert(grown, table.getPlain(index));
                }
            }
            table = grown;
            entries = grown;
        }
        if (countAlike(table, hash) < MOST_ALIKE) {
            insert(table, (long) hash << 32 | slot);
            size++;
        }
    }

    private static int countAlike(AtomicLongArray table, int hash) {
        int mask = table.length() - 1;
        int alike = 0;
        for (int index = hash & mask; table.getPlain(index) != 0; index = (index + 1) & mask) {
            alike += (int) (table.getPlain(index) >>> 32) == hash ? 1 : 0;
        }
        return alike;
    }

    private static void insert(AtomicLongArray table, long entry) {
        int mask = table.length() - 1;
        int index = (int) (entry >>> 32) & mask;
        while (table.getPlain(index) != 0) {
            index = (index + 1) & mask;
        }
        table.setRelease(index, entry);
    }
}
