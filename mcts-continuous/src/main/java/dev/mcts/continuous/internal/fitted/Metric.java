package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;

/**
 * Measures distances in the unit box. Each axis is stretched by how little of it the stored states span, so that
 * generous bounds cost no resolution.
 */
final class Metric {
    /** Keeps an axis that merely jitters from counting like any other. */
    private static final double LEAST_SPAN = 0.2;

    /** What the square of an offset along each axis is multiplied by. */
    final double[] weights;

    /** Changes whenever they do. */
    int version;

    private final Extent extent;

    Metric(int axes) {
        weights = new double[axes];
        extent = new Extent(axes);
        Arrays.fill(weights, 1 / (LEAST_SPAN * LEAST_SPAN));
    }

    /** Takes points of one or two axes. */
    double squaredDistance(double[] one, double[] other) {
        double x = one[0] - other[0];
        double y = weights.length == 1 ? 0 : one[1] - other[1];
        return weights[0] * x * x + weights[weights.length - 1] * y * y;
    }

    void include(double[] point) {
        extent.include(point);
        for (int axis = 0; axis < weights.length; axis++) {
            double span = Math.max(LEAST_SPAN, extent.span(axis));
            version += weights[axis] == 1 / (span * span) ? 0 : 1;
            weights[axis] = 1 / (span * span);
        }
    }
}
