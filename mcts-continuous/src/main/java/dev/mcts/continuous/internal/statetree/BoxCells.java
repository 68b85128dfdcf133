package dev.mcts.continuous.internal.statetree;

import dev.mcts.api.Box;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Cells that halve a box along every axis at once.
 *
 * <p>Each coordinate becomes a 30-bit position, whose bits, highest first, say which half holds the state at each
 * depth. Cells are half-open, and the upper edge of the box belongs to the last one. Subclasses keep the links.
 *
 * @param <S> the state
 */
public abstract class BoxCells<S> implements Cells<S> {
    private static final int POSITIONS = 1 << Levels.MAX_DEPTH;

    final int axes;
    final int[] positions;

    private final UnitBox<S> box;
    private final @Nullable FaceWeights faces;
    private final double[] point;

    BoxCells(UnitBox<S> box, @Nullable FaceWeights faces) {
        this.box = box;
        this.faces = faces;
        this.axes = box.axes();
        this.point = new double[axes];
        this.positions = new int[Math.max(axes, DenseBoxCells.MAX_AXES)];
    }

    /** Returns empty cells over a box, which borrow from their neighbours if there are face weights. */
    public static <S> BoxCells<S> over(UnitBox<S> box, @Nullable FaceWeights faces) {
        return box.axes() <= DenseBoxCells.MAX_AXES
                ? new DenseBoxCells<>(box, faces)
                : new HashedBoxCells<>(box, faces);
    }

    /** Returns the child of any cell at {@code depth} that lies as the state does on all axes but one. */
    abstract int childAcross(int cell, int depth, int axis);

    @Override
    public long aim(S state) {
        int stage = box.locate(state, point);
        for (int axis = 0; axis < axes; axis++) {
            positions[axis] = Math.min((int) (point[axis] * POSITIONS), POSITIONS - 1);
        }
        return stage;
    }

    @Override
    public final int maxDepth() {
        return Levels.MAX_DEPTH;
    }

    /**
     * Adds, for each cell of the path and each axis, the cell across the nearer face. If that face cuts the parent, the
     * neighbour is a sibling. Otherwise it is the parent's nearer face too, and the neighbour is a child of the
     * parent's neighbour. So no search starts again from the root.
     */
    @Override
    public final void addNeighbours(WeightedCells blend) {
        if (faces == null) {
            return;
        }
        int pathLength = blend.size();
        for (int axis = 0; axis < axes; axis++) {
            int neighbour = NONE;
            for (int depth = 1; depth < pathLength; depth++) {
                int withinParent = positions[axis] << (Integer.SIZE - Levels.MAX_DEPTH + depth - 1);
                int withinCell = withinParent << 1;
                boolean cutsParent = (withinParent ^ withinCell) < 0;
                neighbour = childAcross(cutsParent ? blend.cell(depth - 1) : neighbour, depth - 1, axis);
                double share = neighbour == NONE ? 0 : faces.weight(axis, depth, withinCell);
                if (share > 0) {
                    blend.add(neighbour, share * blend.weight(depth));
                }
            }
        }
    }

    @Override
    public final Optional<Box> box(int depth) {
        double[] low = new double[axes];
        double[] high = new double[axes];
        Arrays.setAll(low, axis -> face(axis, depth, 0));
        Arrays.setAll(high, axis -> face(axis, depth, 1));
        return Optional.of(Box.of(low, high));
    }

    /** Returns 1 if the state lies in the upper half of its cell at {@code depth} on this axis, and otherwise 0. */
    final int half(int axis, int depth) {
        return (positions[axis] >>> (Levels.MAX_DEPTH - 1 - depth)) & 1;
    }

    private double face(int axis, int depth, int side) {
        return box.coordinate(axis, (double) ((positions[axis] >>> (Levels.MAX_DEPTH - depth)) + side) / (1 << depth));
    }
}
