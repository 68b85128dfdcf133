package dev.mcts.continuous.internal.statetree;

import dev.mcts.api.Kernel;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.Arrays;

/**
 * How much a cell borrows from the neighbour across its nearer face: {@code (1/2 - g) / (1/2 + g)} times the kernel at
 * the neighbour's centre, where {@code g} is the state's distance to the face in cell sides.
 *
 * <p>A kernel call costs more than the rest of a level, so each cell is cut into slices, and the weight at the middle
 * of a slice is remembered from its first use.
 */
public final class FaceWeights {
    private static final int SLICE_BITS = 6;
    private static final int SLICES = 1 << SLICE_BITS;
    private static final double UNKNOWN = -1;
    private static final double NEGLIGIBLE = 1e-3;

    private final UnitBox<?> box;
    private final Kernel kernel;
    private double[] table = {};

    /** Creates the weights of a checked kernel, for one thread. */
    public FaceWeights(UnitBox<?> box, Kernel kernel) {
        this.box = box;
        this.kernel = kernel;
    }

    /**
     * Returns the weight, or 0 if it is not worth reading a cell for, given the state's place in its cell as an unsigned
     * fraction of 2^32.
     */
    double weight(int axis, int depth, int withinCell) {
        int slice = withinCell >>> (Integer.SIZE - SLICE_BITS);
        int at = ((depth - 1) * box.axes() + axis) * SLICES + slice;
        return at < table.length && table[at] != UNKNOWN ? table[at] : learn(at, axis, depth, slice);
    }

    private double learn(int at, int axis, int depth, int slice) {
        if (at >= table.length) {
            int known = table.length;
            table = Arrays.copyOf(table, depth * box.axes() * SLICES);
            Arrays.fill(table, known, table.length, UNKNOWN);
        }
        double fromOwnCentre = (slice + 0.5) / SLICES - 0.5;
        double toNeighbour = Math.copySign(1, fromOwnCentre) - fromOwnCentre;
        double[] offsets = new double[box.axes()];
        offsets[axis] = toNeighbour * box.width(axis) / (1 << depth);
        double weight = fromOwnCentre / toNeighbour * kernel.weight(offsets);
        table[at] = weight < NEGLIGIBLE ? 0 : weight;
        return table[at];
    }
}
