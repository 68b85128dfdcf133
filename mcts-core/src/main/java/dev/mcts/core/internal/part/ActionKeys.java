package dev.mcts.core.internal.part;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Numbers actions for RAVE: by the user's function, or else as they join the tree. A negative key means none. */
public final class ActionKeys<A> {
    static final int LARGEST = (1 << 20) - 1;

    private final @Nullable ToIntFunction<? super A> given;
    private final int mostAssigned;
    private final Map<A, Integer> assigned = new ConcurrentHashMap<>();

    /** Bounds the numbered actions by the tree's size, since recycling does not free them. */
    public ActionKeys(@Nullable ToIntFunction<? super A> given, int maxNodes) {
        this.given = given;
        mostAssigned = Math.min(LARGEST, maxNodes / 2);
    }

    /** Returns the key of an action in a rollout. One that no edge has needs none. */
    public int find(A action) {
        return given != null ? given.applyAsInt(action) : assigned.getOrDefault(action, -1);
    }

    /** Forgets the numbers, along with the tree that used them. */
    public void clear() {
        assigned.clear();
    }

    int assign(A action) {
        int key = find(action);
        return key >= 0 || given != null ? key : assignNew(action);
    }

    private synchronized int assignNew(A action) {
        if (assigned.size() < mostAssigned) {
            assigned.putIfAbsent(action, assigned.size());
        }
        return find(action);
    }
}
