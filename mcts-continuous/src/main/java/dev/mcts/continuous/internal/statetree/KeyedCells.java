package dev.mcts.continuous.internal.statetree;

import static java.util.Objects.requireNonNull;

import dev.mcts.continuous.internal.memory.KeyIndex;
import org.jspecify.annotations.Nullable;

/**
 * Cells that the user names. A key is looked up under its parent, so cells nest whatever the keys are.
 *
 * @param <S> the state
 */
public final class KeyedCells<S> implements Cells<S> {
    /** Names the cell of a state at a depth. */
    @FunctionalInterface
    public interface Keys<S> {
        /** Returns the key. */
        long of(S state, int depth);
    }

    private final Keys<S> keys;
    private final int maxDepth;
    private final KeyIndex children = new KeyIndex(1);
    private final long[][] keyByDepth;
    private int knownDepths;
    private @Nullable S state;

    /** Creates empty cells with depths from 0 to {@code maxDepth}. */
    public KeyedCells(Keys<S> keys, int maxDepth) {
        this.keys = keys;
        this.maxDepth = maxDepth;
        this.keyByDepth = new long[maxDepth][1];
    }

    @Override
    public long aim(S state) {
        this.state = state;
        knownDepths = 0;
        return keys.of(state, 0);
    }

    @Override
    public int maxDepth() {
        return maxDepth;
    }

    @Override
    public int child(int cell, int depth) {
        return children.get(cell, childKey(depth));
    }

    @Override
    public void link(int cell, int depth, int child) {
        children.put(cell, childKey(depth), child);
    }

    @Override
    public int bytesPerCell() {
        return KeyIndex.bytesPerEntry(1);
    }

    private long[] childKey(int depth) {
        for (; knownDepths <= depth; knownDepths++) {
            keyByDepth[knownDepths][0] = keys.of(requireNonNull(state), knownDepths + 1);
        }
        return keyByDepth[depth];
    }
}
