package dev.mcts.core.internal.tree;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds a slot by an owner (an edge or a depth) and the state stored in it. Open addressing, with a hash and a slot in
 * each entry. The owner is not stored: for equal states the hash is one-to-one in it. Reading takes no lock, and a
 * reader that misses a concurrent addition looks again under the tree's lock, which writers hold.
 *
 * <p>A large table is many segments that grow one by one, since moving millions of entries at once would miss a deadline.
 */
final class StateTable<S> {
    private static final AtomicLongArray EMPTY = new AtomicLongArray(1);
    private static final int FIRST_LENGTH = 32;
    /** Further states with one hash are never found again, which loses their sharing but keeps every lookup short. */
    private static final int MOST_ALIKE = 256;

    private static final int LONGEST_UNSPLIT = 1 << 15;
    private static final int SEGMENT_BITS = 10;
    /** A segment is chosen by the high bits of a hash, and an entry by the rest. */
    private static final int ENTRY_BITS = Integer.SIZE - SEGMENT_BITS;

    private final Tree<S, ?> tree;
    private final @Nullable UnaryOperator<Object> keys;
    private volatile AtomicReferenceArray<AtomicLongArray> segments = emptySegments(1);
    private int[] sizes = new int[1];

    StateTable(Tree<S, ?> tree, @Nullable UnaryOperator<Object> keys) {
        this.keys = keys;
        this.tree = tree;
    }

    int hash(int owner, S state) {
        return mix(owner, key(state).hashCode());
    }

    static int mix(int owner, int code) {
        int mixed = (code + owner * 0x9e3779b9) * 0x85ebca6b;
        mixed = (mixed ^ mixed >>> 15) * 0xc2b2ae35;
        return mixed ^ mixed >>> 16;
    }

    int find(int hash, S state) {
        AtomicReferenceArray<AtomicLongArray> all = segments;
        AtomicLongArray table = all.get(segmentOf(all, hash));
        int mask = table.length() - 1;
        for (int index = hash & mask; ; index = (index + 1) & mask) {
            long entry = table.getAcquire(index);
            if (entry == 0 || ((int) (entry >>> 32) == hash && holds((int) entry, state))) {
                return (int) entry;
            }
        }
    }

    boolean holds(int slot, S state) {
        return key(state).equals(key(tree.state(slot)));
    }

    void add(int hash, int slot) {
        if (sizes.length == 1 && sizes[0] >= LONGEST_UNSPLIT / 2) {
            split();
        }
        add(segments, sizes, (long) hash << 32 | slot);
    }

    private Object key(S state) {
        return keys == null ? state : keys.apply(state);
    }

    private void split() {
        AtomicLongArray whole = segments.get(0);
        AtomicReferenceArray<AtomicLongArray> parts = emptySegments(1 << SEGMENT_BITS);
        int[] partSizes = new int[parts.length()];
        for (int index = 0; index < whole.length(); index++) {
            if (whole.getPlain(index) != 0) {
                add(parts, partSizes, whole.getPlain(index));
            }
        }
        sizes = partSizes;
        segments = parts;
    }

    private static void add(AtomicReferenceArray<AtomicLongArray> segments, int[] sizes, long entry) {
        int hash = (int) (entry >>> 32);
        int segment = segmentOf(segments, hash);
        AtomicLongArray table = segments.get(segment);
        if (sizes[segment] >= table.length() / 2) {
            table = grown(table);
            segments.set(segment, table);
        }
        if (countAlike(table, hash) < MOST_ALIKE) {
            insert(table, entry);
            sizes[segment]++;
        }
    }

    private static AtomicLongArray grown(AtomicLongArray table) {
        AtomicLongArray grown = new AtomicLongArray(Math.max(FIRST_LENGTH, 2 * table.length()));
        for (int index = 0; index < table.length(); index++) {
            if (table.getPlain(index) != 0) {
                insert(grown, table.getPlain(index));
            }
        }
        return grown;
    }

    private static int segmentOf(AtomicReferenceArray<AtomicLongArray> segments, int hash) {
        return (hash >>> ENTRY_BITS) & (segments.length() - 1);
    }

    private static AtomicReferenceArray<AtomicLongArray> emptySegments(int count) {
        AtomicLongArray[] empty = new AtomicLongArray[count];
        Arrays.fill(empty, EMPTY);
        return new AtomicReferenceArray<>(empty);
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
