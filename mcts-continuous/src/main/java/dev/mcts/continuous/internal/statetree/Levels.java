package dev.mcts.continuous.internal.statetree;

import dev.mcts.api.internal.Checks;
import java.util.function.IntToDoubleFunction;

/** What each depth of a state tree weighs, and how many visits a cell needs before it may split. Immutable. */
public final class Levels {
    /** The greatest depth of a cell. */
    public static final int MAX_DEPTH = 30;

    /** Weights 8^d and thresholds 2^d. */
    public static final Levels DEFAULT = new Levels(new double[0], new double[0])
            .withWeights(depth -> StrictMath.pow(8, depth))
            .withThresholds(depth -> StrictMath.pow(2, depth));

    /** Weights (d + 1)^4 and thresholds 1.3^d, as in Ohto's program. */
    public static final Levels THESIS = DEFAULT.withWeights(depth -> StrictMath.pow(depth + 1, 4))
            .withThresholds(depth -> StrictMath.pow(1.3, depth));

    /** The greatest weight of a level. */
    public static final double GREATEST_WEIGHT = 1e40;

    private static final double LEAST_WEIGHT = 1e-40;

    private final double[] weights;
    private final double[] thresholds;

    private Levels(double[] weights, double[] thresholds) {
        this.weights = weights;
        this.thresholds = thresholds;
    }

    /** Returns a copy with other weights, which are bounded so that weighted sums stay finite. */
    public Levels withWeights(IntToDoubleFunction weight) {
        double[] table = new double[MAX_DEPTH + 1];
        for (int depth = 0; depth < table.length; depth++) {
            table[depth] = Checks.between(
                    "levelWeight at depth " + depth, weight.applyAsDouble(depth), LEAST_WEIGHT, GREATEST_WEIGHT);
        }
        return new Levels(table, thresholds);
    }

    /** Returns a copy with other thresholds. An infinite one ends the tree at its depth. */
    public Levels withThresholds(IntToDoubleFunction threshold) {
        double[] table = new double[MAX_DEPTH];
        for (int depth = 0; depth < table.length; depth++) {
            table[depth] = Checks.between(
                    "splitThreshold at depth " + depth, threshold.applyAsDouble(depth), 0, Double.POSITIVE_INFINITY);
        }
        return new Levels(weights, table);
    }

    double weight(int depth) {
        return weights[depth];
    }

    double threshold(int depth) {
        return thresholds[depth];
    }
}
