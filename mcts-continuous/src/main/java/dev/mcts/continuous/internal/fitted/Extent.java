package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;

/** The smallest box around some points. */
final class Extent {
    private final double[] lows;
    private final double[] highs;

    Extent(int axes) {
        lows = new double[axes];
        highs = new double[axes];
        Arrays.fill(lows, Double.POSITIVE_INFINITY);
        Arrays.fill(highs, Double.NEGATIVE_INFINITY);
    }

    void include(double[] point) {
        for (int axis = 0; axis < lows.length; axis++) {
            lows[axis] = Math.min(lows[axis], point[axis]);
            highs[axis] = Math.max(highs[axis], point[axis]);
        }
    }

    boolean contains(double[] point) {
        for (int axis = 0; axis < lows.length; axis++) {
            if (point[axis] < lows[axis] || point[axis] > highs[axis]) {
                return false;
            }
        }
        return true;
    }

    boolean isEmpty() {
        return lows[0] > highs[0];
    }

    double span(int axis) {
        return highs[axis] - lows[axis];
    }
}
