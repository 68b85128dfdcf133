package dev.mcts.continuous.internal.statetree;

import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Box cells for a few axes, with a slot for every possible child. */
final class DenseBoxCells<S> extends BoxCells<S> {
    static final int MAX_AXES = 4;

    private int[] children = {};

    DenseBoxCells(UnitBox<S> box, @Nullable FaceWeights faces) {
        super(box, faces);
    }

    @Override
    public int child(int cell, int depth) {
        return children[slot(cell, depth)];
    }

    @Override
    int childAcross(int cell, int depth, int axis) {
        return children[slot(cell, depth) ^ (1 << axis)];
    }

    @Override
    public void link(int cell, int depth, int child) {
        children[slot(cell, depth)] = child;
    }

    @Override
    public int bytesPerCell() {
        return Integer.BYTES << axes;
    }

    @Override
    public void reserve(int capacity) {
        children = Arrays.copyOf(children, capacity << axes);
    }

    private int slot(int cell, int depth) {
        // A missing axis stays at position 0, and reading it is cheaper than a loop.
        return (cell << axes)
                | (half(0, depth) | (half(1, depth) << 1) | (half(2, depth) << 2) | (half(3, depth) << 3));
    }
}
