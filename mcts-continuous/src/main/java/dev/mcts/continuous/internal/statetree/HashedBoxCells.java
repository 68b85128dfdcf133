package dev.mcts.continuous.internal.statetree;

import dev.mcts.continuous.internal.memory.KeyIndex;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Box cells for any number of axes. A child is found by one bit an axis, and only visited ones take space. */
final class HashedBoxCells<S> extends BoxCells<S> {
    private final KeyIndex children;
    private final long[][] halvesByDepth;
    private int knownDepths;

    HashedBoxCells(UnitBox<S> box, @Nullable FaceWeights faces) {
        super(box, faces);
        int words = (axes + Long.SIZE - 1) / Long.SIZE;
        this.children = new KeyIndex(words);
        this.halvesByDepth = new long[Levels.MAX_DEPTH][words];
    }

    @Override
    public long aim(S state) {
        knownDepths = 0;
        return super.aim(state);
    }

    @Override
    public int child(int cell, int depth) {
        return children.get(cell, halves(depth));
    }

    @Override
    int childAcross(int cell, int depth, int axis) {
        if (cell == NONE) {
            return NONE;
        }
        long[] halves = halves(depth);
        halves[axis / Long.SIZE] ^= 1L << axis;
        int child = children.get(cell, halves);
        halves[axis / Long.SIZE] ^= 1L << axis;
        return child;
    }

    @Override
    public void link(int cell, int depth, int child) {
        children.put(cell, halves(depth), child);
    }

    @Override
    public int bytesPerCell() {
        return KeyIndex.bytesPerEntry(halvesByDepth[0].length);
    }

    private long[] halves(int depth) {
        for (; knownDepths <= depth; knownDepths++) {
            long[] halves = halvesByDepth[knownDepths];
            Arrays.fill(halves, 0);
            for (int axis = 0; axis < axes; axis++) {
                halves[axis / Long.SIZE] |= (long) half(axis, knownDepths) << axis;
            }
        }
        return halvesByDepth[depth];
    }
}
