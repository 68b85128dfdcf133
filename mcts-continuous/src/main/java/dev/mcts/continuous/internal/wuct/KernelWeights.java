package dev.mcts.continuous.internal.wuct;

import dev.mcts.api.Kernel;
import dev.mcts.continuous.internal.math.Powers;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.Arrays;

/**
 * The weight of a record at a point: the kernel at their offset, stretched by {@code (1 + gathered)^shrinking}, where
 * {@code gathered} is the weight of the action's older records there. Old records thus reach far, and new ones count
 * only nearby. An instance serves one thread.
 */
public abstract class KernelWeights {
    /** A weight below e^-30 counts as 0, so an action with only remote records is untried. */
    private static final double LEAST_LOG_WEIGHT = -30;

    private static final double LEAST_WEIGHT = StrictMath.exp(LEAST_LOG_WEIGHT);
    private static final double DEFAULT_BANDWIDTH = 0.1;

    private static final double LOG_SLOPE = -0.5 / (DEFAULT_BANDWIDTH * DEFAULT_BANDWIDTH);

    /** The logarithm of a Gaussian's weight at four bandwidths. */
    private static final double LOG_TAIL = -8;

    private static final int STEPS_PER_LOG = 64;
    private static final double[] ROUNDED_WEIGHTS = new double[(int) (-LEAST_LOG_WEIGHT * STEPS_PER_LOG) + 1];

    static {
        Arrays.setAll(ROUNDED_WEIGHTS, steps -> Powers.exp(-(steps + 0.5) / STEPS_PER_LOG));
        ROUNDED_WEIGHTS[0] = 1;
    }

    private KernelWeights() {}

    /** Returns a Gaussian whose bandwidth is a tenth of each axis. */
    public static KernelWeights gaussian(double shrinking) {
        return new KernelWeights() {
            @Override
            double weight(double[] point, double[] records, int at, double gathered) {
                double logWeight = squaredDistance(point, records, at) * LOG_SLOPE * power(1 + gathered, 2 * shrinking);
                return logWeight < LEAST_LOG_WEIGHT ? 0 : Powers.exp(logWeight);
            }
        };
    }

    /**
     * Returns that Gaussian for records in bins, whose places are rough anyway. Weights come from a table and are good to
     * 2%, and once a whole visit's weight has gathered, the tail past four bandwidths counts as 0.
     */
    public static KernelWeights roughGaussian(double shrinking) {
        return new KernelWeights() {
            @Override
            double weight(double[] point, double[] records, int at, double gathered) {
                double steps = squaredDistance(point, records, at)
                        * (-LOG_SLOPE * STEPS_PER_LOG)
                        * power(1 + gathered, 2 * shrinking);
                double reach = gathered < 1 ? -LEAST_LOG_WEIGHT * STEPS_PER_LOG : -LOG_TAIL * STEPS_PER_LOG;
                return steps > reach ? 0 : ROUNDED_WEIGHTS[(int) steps];
            }
        };
    }

    /** Returns a user's checked kernel, which measures in the units of the coordinates. */
    public static KernelWeights of(Kernel kernel, UnitBox<?> box, double shrinking) {
        double[] offsets = new double[box.axes()];
        return new KernelWeights() {
            @Override
            double weight(double[] point, double[] records, int at, double gathered) {
                double stretch = power(1 + gathered, shrinking);
                for (int axis = 0; axis < point.length; axis++) {
                    offsets[axis] = (records[at + axis] - point[axis]) * box.width(axis) * stretch;
                }
                double weight = kernel.weight(offsets);
                return weight < LEAST_WEIGHT ? 0 : weight;
            }
        };
    }

    /** Returns the weight of the record whose point starts at {@code at}. Both points are in the unit box. */
    abstract double weight(double[] point, double[] records, int at, double gathered);

    private static double squaredDistance(double[] point, double[] records, int at) {
        double squared = 0;
        for (int axis = 0; axis < point.length; axis++) {
            double offset = records[at + axis] - point[axis];
            squared += offset * offset;
        }
        return squared;
    }

    private static double power(double base, double exponent) {
        return exponent == 1 ? base : exponent == 0.5 ? Math.sqrt(base) : Powers.pow(base, exponent);
    }
}
