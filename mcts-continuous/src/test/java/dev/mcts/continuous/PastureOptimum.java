package dev.mcts.continuous;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The optimal values of {@link Pasture}, by value iteration on a fine grid. */
final class PastureOptimum {
    private static final int POINTS = 100;
    private static final int SHARES = 50;
    private static final int DRAWS = 4;

    private final double[] values = new double[POINTS + 1];

    PastureOptimum() {
        for (int sweep = 0; sweep < 60; sweep++) {
            Arrays.setAll(values, point -> value((double) point / POINTS));
        }
    }

    double value(double grass) {
        return IntStream.rangeClosed(0, SHARES)
                .mapToDouble(share -> value(grass, (double) share / SHARES))
                .max()
                .orElseThrow();
    }

    double value(double grass, double share) {
        double later = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            double at = POINTS * Pasture.regrown(grass * (1 - share), (draw + 0.5) / DRAWS);
            int below = Math.min(POINTS - 1, (int) at);
            later += (below + 1 - at) * values[below] + (at - below) * values[below + 1];
        }
        return Math.sqrt(grass * share) + Pasture.DISCOUNT * later / DRAWS;
    }
}
