package dev.mcts.curling.internal.physics;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** A function from 0 upwards, sampled evenly and read by linear interpolation. */
final class InterpolationTable {
    private static final int BISECTIONS = 36;

    private final double[] samples;
    private final double samplesPerUnit;

    InterpolationTable(double[] samples, double samplesPerUnit) {
        this.samples = samples;
        this.samplesPerUnit = samplesPerUnit;
    }

    /** Samples a function on [0, end]. */
    static InterpolationTable of(DoubleUnaryOperator function, double end, int samplesPerUnit) {
        double[] samples = new double[(int) (end * samplesPerUnit) + 2];
        Arrays.setAll(samples, index -> function.applyAsDouble((double) index / samplesPerUnit));
        return new InterpolationTable(samples, samplesPerUnit);
    }

    /** Returns the inverse of a function that rises on [0, end), held within that range. */
    static DoubleUnaryOperator inverse(DoubleUnaryOperator rising, double end) {
        return value -> {
            double low = 0;
            double width = end;
            for (int round = 0; round < BISECTIONS; round++) {
                width /= 2;
                if (rising.applyAsDouble(low + width) <= value) {
                    low += width;
                }
            }
            return low;
        };
    }

    double at(double argument) {
        double scaled = argument * samplesPerUnit;
        int index = (int) scaled;
        return samples[index] + (scaled - index) * (samples[index + 1] - samples[index]);
    }
}
