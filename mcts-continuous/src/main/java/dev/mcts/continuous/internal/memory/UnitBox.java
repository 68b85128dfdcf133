package dev.mcts.continuous.internal.memory;

import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Kernel;
import dev.mcts.api.ModelException;
import java.util.Arrays;

/**
 * Reads a problem's coordinates, checks them, and scales each axis of its bounds to [0, 1]. Immutable.
 *
 * @param <S> the state
 */
public final class UnitBox<S> {
    private final ContinuousMdp<S, ?> mdp;
    private final double[] lows;
    private final double[] widths;

    /** Reads the problem's bounds. */
    public UnitBox(ContinuousMdp<S, ?> mdp) {
        Box bounds = mdp.bounds();
        if (bounds == null) {
            throw ModelException.of("bounds", "returned null.");
        }
        this.mdp = mdp;
        this.lows = new double[bounds.dimensions()];
        this.widths = new double[bounds.dimensions()];
        Arrays.setAll(lows, bounds::low);
        Arrays.setAll(widths, axis -> bounds.high(axis) - bounds.low(axis));
    }

    /** Returns the number of axes. */
    public int axes() {
        return lows.length;
    }

    /** Returns the length of an axis in the problem's units. */
    public double width(int axis) {
        return widths[axis];
    }

    /** Returns the coordinate at a share of an axis. */
    public double coordinate(int axis, double share) {
        return lows[axis] + share * widths[axis];
    }

    /** Writes a state's point in the unit box, and returns its stage. */
    public int locate(S state, double[] point) {
        double[] coordinates = mdp.coordinates(state);
        if (coordinates == null || coordinates.length != lows.length) {
            throw wrongShape(state, coordinates == null ? "null" : coordinates.length + " numbers");
        }
        for (int axis = 0; axis < coordinates.length; axis++) {
            if (!Double.isFinite(coordinates[axis])) {
                throw notFinite(state, coordinates[axis], axis);
            }
            double offset = coordinates[axis] - lows[axis];
            double width = widths[axis];
            point[axis] = offset <= 0 || width == 0 ? 0 : offset >= width ? 1 : offset / width;
        }
        return mdp.stage(state);
    }

    /** Returns the kernel with its weights checked. One that does not suit these axes fails here, not in a search. */
    public Kernel checked(Kernel kernel) {
        double atCentre = kernel.weight(new double[axes()]);
        if (!(atCentre > 0 && atCentre <= 1)) {
            throw new IllegalArgumentException("kernel must weigh no offset in (0, 1], but gave " + atCentre);
        }
        return offsets -> {
            double weight = kernel.weight(offsets);
            if (!(weight >= 0 && weight <= 1)) {
                throw ModelException.of(
                        "kernel.weight", "gave " + weight + ", which is not in [0, 1].", Arrays.toString(offsets));
            }
            return weight;
        };
    }

    private ModelException wrongShape(S state, String returned) {
        return ModelException.of(
                "coordinates", "returned " + returned + ", but the length of bounds() is " + axes() + ".", state);
    }

    private ModelException notFinite(S state, double coordinate, int axis) {
        return ModelException.of("coordinates", "gave " + coordinate + " on axis " + axis + ".", state);
    }
}
