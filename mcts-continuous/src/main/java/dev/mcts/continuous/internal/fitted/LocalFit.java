package dev.mcts.continuous.internal.fitted;

import dev.mcts.api.Kernel;
import dev.mcts.continuous.internal.memory.UnitBox;
import org.jspecify.annotations.Nullable;

/**
 * Weighted linear regression over the stored states nearest to a point. The fitted value is a weighted sum of theirs,
 * and the weights depend only on where they lie, so they can be kept while the values change.
 */
final class LocalFit {
    /** With more axes than this, the neighbours are too few to give a slope, and the fit is their weighted mean. */
    private static final int MAX_SLOPED_AXES = 12;

    private static final int UNSLOPED_NEIGHBOURS = 8;
    private static final int SPARE_NEIGHBOURS = 2;
    private static final double SMOOTHING = 0.12;
    private static final double RIDGE = 0.01;

    /** A kernel never silences a neighbour, since one narrower than the gaps between them would leave none. */
    private static final double LEAST_KERNEL_WEIGHT = 0.02;

    /** Points within this squared distance differ by rounding alone. */
    private static final double SAME_POINT = 1e-24;

    /** The most stored states in a fit. */
    final int capacity;

    final Neighbours neighbours;

    /** What each neighbour counts for by its distance alone. They are positive and add up to 1. */
    final double[] closeness;

    // Scratch for callers: a point, and the terms of one fit.
    final double[] point;
    final long[] terms;

    int size;

    /** Whether negative weights are dropped. Where states recur, backups could otherwise grow without bound. */
    boolean staysInside;

    private final UnitBox<?> box;
    private final @Nullable Kernel kernel;
    private final int axes;
    /** The weight of each neighbour's value. They add up to 1, and some may be negative. */
    private final double[] weights;

    private final double[] offsets;
    private final double[] centred;
    private final double[] matrix;

    LocalFit(UnitBox<?> box, @Nullable Kernel kernel) {
        this.box = box;
        this.kernel = kernel;
        axes = box.axes();
        capacity = capacity(axes);
        neighbours = new Neighbours(Math.max(capacity + 1, Vicinity.MEMBERS));
        closeness = new double[capacity];
        weights = new double[capacity];
        point = new double[axes];
        terms = new long[capacity];
        offsets = new double[axes];
        centred = new double[axes > MAX_SLOPED_AXES ? 0 : capacity * Math.max(2, axes)];
        matrix = new double[axes > MAX_SLOPED_AXES ? 0 : axes * axes];
    }

    static int capacity(int axes) {
        return axes > MAX_SLOPED_AXES ? UNSLOPED_NEIGHBOURS : 2 * axes + SPARE_NEIGHBOURS;
    }

    /** Fits at a point of a layer that holds a state, and writes {@link #capacity} {@link Terms} from a place on. */
    void at(Layer<?> layer, double[] query, long[] terms, int from) {
        weighNeighbours(layer, query);
        if (size < 2 || axes > MAX_SLOPED_AXES) {
            System.arraycopy(closeness, 0, weights, 0, size);
        } else if (axes <= 2) {
            regressInPlane(layer.cells.points, layer.metric.weights, query);
        } else {
            regress(layer.cells.points, layer.metric.weights, query);
        }
        double scale = staysInside ? dropNegativeWeights() : 1;
        terms[from] = Terms.first(neighbours.id(0), layer.size());
        for (int index = 1; index < capacity; index++) {
            terms[from + index] = index < size
                    ? Terms.further(neighbours.id(index), scale * weights[index])
                    : Terms.further(neighbours.id(size - 1), 0);
        }
    }

    /** Finds the neighbours and their {@link #closeness} alone. A state at the very point is the only one. */
    void weighNeighbours(Layer<?> layer, double[] query) {
        layer.cells.findNearest(query, capacity + 1, neighbours);
        size = Math.min(neighbours.size, capacity);
        if (size > 1 && neighbours.squaredDistance(0) >= SAME_POINT) {
            weighByDistance(layer.cells.points, query);
        } else {
            size = Math.min(size, 1);
            closeness[0] = 1;
        }
    }

    /** The weights fall to nearly 0 at the first state left out, so that the fit does not jump where it joins. */
    private void weighByDistance(double[] points, double[] query) {
        double inverseReach = 1
                / (neighbours.size > size
                        ? 1.05 * neighbours.squaredDistance(size)
                        : 2 * neighbours.squaredDistance(size - 1));
        double total = 0;
        for (int index = 0; index < size; index++) {
            double share = neighbours.squaredDistance(index) * inverseReach;
            closeness[index] = (1 - share) / (share + SMOOTHING);
            if (kernel != null) {
                for (int axis = 0; axis < axes; axis++) {
                    offsets[axis] = (points[neighbours.id(index) * axes + axis] - query[axis]) * box.width(axis);
                }
                closeness[index] *= Math.max(LEAST_KERNEL_WEIGHT, kernel.weight(offsets));
            }
            total += closeness[index];
        }
        double inverse = 1 / total;
        for (int index = 0; index < size; index++) {
            closeness[index] *= inverse;
        }
    }

    private void regress(double[] points, double[] metric, double[] query) {
        double spread = 0;
        double remoteness = 0;
        for (int axis = 0; axis < axes; axis++) {
            double mean = 0;
            for (int index = 0; index < size; index++) {
                mean += closeness[index] * points[neighbours.id(index) * axes + axis];
            }
            int row = axis * capacity;
            for (int index = 0; index < size; index++) {
                centred[row + index] = points[neighbours.id(index) * axes + axis] - mean;
            }
            for (int other = 0; other <= axis; other++) {
                double covariance = 0;
                for (int index = 0; index < size; index++) {
                    covariance += closeness[index] * centred[row + index] * centred[other * capacity + index];
                }
                matrix[axis * axes + other] = covariance;
            }
            offsets[axis] = query[axis] - mean;
            spread += metric[axis] * matrix[axis * axes + axis];
            remoteness += metric[axis] * offsets[axis] * offsets[axis];
        }
        double ridge = ridge(spread, remoteness);
        for (int axis = 0; axis < axes; axis++) {
            matrix[axis * axes + axis] += ridge / metric[axis];
        }
        solve();
        for (int index = 0; index < size; index++) {
            double tilt = 1;
            for (int axis = 0; axis < axes; axis++) {
                tilt += centred[axis * capacity + index] * offsets[axis];
            }
            weights[index] = closeness[index] * tilt;
        }
    }

    /** Does the same on one or two axes, where the loops over them would cost more than their bodies. */
    private void regressInPlane(double[] points, double[] metric, double[] query) {
        int last = axes - 1;
        double meanX = 0;
        double meanY = 0;
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (int index = 0; index < size; index++) {
            int at = neighbours.id(index) << last;
            double x = points[at] - query[0];
            double y = last == 0 ? 0 : points[at + 1] - query[1];
            centred[index] = x;
            centred[capacity + index] = y;
            meanX += closeness[index] * x;
            meanY += closeness[index] * y;
            xx += closeness[index] * x * x;
            xy += closeness[index] * x * y;
            yy += closeness[index] * y * y;
        }
        xx -= meanX * meanX;
        xy -= meanX * meanY;
        yy -= meanY * meanY;
        double ridge =
                ridge(metric[0] * xx + metric[last] * yy, metric[0] * meanX * meanX + metric[last] * meanY * meanY);
        xx += ridge / metric[0];
        yy += ridge / metric[last];
        double inverse = 1 / (xx * yy - xy * xy);
        double tiltX = (xy * meanY - yy * meanX) * inverse;
        double tiltY = (xy * meanX - xx * meanY) * inverse;
        double level = 1 - tiltX * meanX - tiltY * meanY;
        for (int index = 0; index < size; index++) {
            weights[index] = closeness[index] * (level + tiltX * centred[index] + tiltY * centred[capacity + index]);
        }
    }

    /** Returns what flattens slopes that the neighbours do not show, and those that would be followed a long way. */
    private double ridge(double spread, double remoteness) {
        return RIDGE * (spread / axes + remoteness);
    }

    /** Returns the factor that makes the rest add up to 1. */
    private double dropNegativeWeights() {
        double total = 0;
        for (int index = 0; index < size; index++) {
            weights[index] += Math.abs(weights[index]);
            total += weights[index];
        }
        return 1 / total;
    }

    /** Divides the offsets by the symmetric matrix, of which the lower triangle is given, by Gaussian elimination. */
    private void solve() {
        for (int pivot = 0; pivot < axes; pivot++) {
            for (int row = pivot + 1; row < axes; row++) {
                double factor = matrix[row * axes + pivot] / matrix[pivot * axes + pivot];
                for (int column = pivot + 1; column <= row; column++) {
                    matrix[row * axes + column] -= factor * matrix[column * axes + pivot];
                }
                offsets[row] -= factor * offsets[pivot];
            }
        }
        for (int pivot = axes - 1; pivot >= 0; pivot--) {
            for (int row = pivot + 1; row < axes; row++) {
                offsets[pivot] -= matrix[row * axes + pivot] * offsets[row];
            }
            offsets[pivot] /= matrix[pivot * axes + pivot];
        }
    }
}
