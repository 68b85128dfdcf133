package dev.mcts.core.internal.hidden;

import dev.mcts.core.spi.Settings;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Entries by key for all threads, within a cap on the nodes that they count as. */
final class NodeTable<K, E> {
    private static final int BYTES_PER_NODE = 128;
    private static final int ENTRIES_PER_LOOK = 1024;

    private final AtomicLong nodes = new AtomicLong();
    private final Settings settings;
    private final int capParts;
    private Map<K, E> entries = new ConcurrentHashMap<>();
    private @Nullable Iterator<E> sweep;
    private long cap;

    /** Takes one of so many equal parts of the planner's cap. */
    NodeTable(Settings settings, int capParts) {
        this.settings = settings;
        this.capParts = capParts;
        fit(0);
    }

    /** Lets the cap follow the size of a key, which an entry of at least two nodes keeps. */
    void fit(int keyBytes) {
        cap = settings.maxNodes(BYTES_PER_NODE + keyBytes / 2) / capParts;
    }

    long cap() {
        return cap;
    }

    long nodes() {
        return nodes.get();
    }

    @Nullable
    E get(K key) {
        return entries.get(key);
    }

    /** Returns the key's entry, which is this one unless another thread was first, or null if there is no room. */
    @Nullable
    E add(K key, E entry, int size) {
        if (!reserve(size)) {
            return null;
        }
        E known = entries.putIfAbsent(key, entry);
        nodes.addAndGet(known == null ? 0 : -size);
        return known == null ? entry : known;
    }

    /** Counts more nodes, if they fit. */
    boolean reserve(int size) {
        return nodes.getAndUpdate(held -> held + size <= cap ? held + size : held) + size <= cap;
    }

    /**
     * Keeps only the entries that pass a test. Returns false if it had to pause, and then the next call goes on from
     * there. No other thread may be in the table.
     */
    boolean retain(Predicate<E> isKept, ToIntFunction<E> size, BooleanSupplier mustPause) {
        Iterator<E> rest = sweep != null ? sweep : entries.values().iterator();
        sweep = rest;
        for (int looked = 1; rest.hasNext(); looked++) {
            E entry = rest.next();
            if (!isKept.test(entry)) {
                rest.remove();
                nodes.addAndGet(-size.applyAsInt(entry));
            }
            if (looked % ENTRIES_PER_LOOK == 0 && mustPause.getAsBoolean()) {
                return false;
            }
        }
        sweep = null;
        return true;
    }

    void clear() {
        entries = new ConcurrentHashMap<>();
        sweep = null;
        nodes.set(0);
    }
}
