package dev.mcts.core.internal.remote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tried edges of one node, in the order in which they were added. No two have equal actions. */
public final class Branches<A> {
    /** Up to here, comparing the actions costs less than hashing them. */
    private static final int MOST_SCANNED = 12;

    private final List<Branch<A>> list = new ArrayList<>();
    private @Nullable Map<A, Integer> indices;

    public int size() {
        return list.size();
    }

    public Branch<A> get(int index) {
        return list.get(index);
    }

    public long visits() {
        long visits = 0;
        for (Branch<A> branch : list) {
            visits += branch.visits();
        }
        return visits;
    }

    /** Returns the branch of an action, adding it if need be. */
    public Branch<A> at(A action) {
        int index = indexOf(action);
        if (index >= 0) {
            return get(index);
        }
        Branch<A> branch = new Branch<>(action);
        list.add(branch);
        if (indices != null) {
            indices.put(action, size() - 1);
        } else if (size() > MOST_SCANNED) {
            indices = new HashMap<>();
            for (int each = 0; each < size(); each++) {
                indices.put(get(each).action(), each);
            }
        }
        return branch;
    }

    /** Returns the index of an action's branch, or -1. */
    int indexOf(A action) {
        if (indices != null) {
            return indices.getOrDefault(action, -1);
        }
        int index = size() - 1;
        while (index >= 0 && !action.equals(get(index).action())) {
            index--;
        }
        return index;
    }

    /** Takes out what was once added, here and below. Proofs stay. */
    void subtract(Branches<A> term) {
        for (Branch<A> share : term.list) {
            int index = indexOf(share.action());
            if (index >= 0) {
                get(index).subtract(share);
            }
        }
    }
}
