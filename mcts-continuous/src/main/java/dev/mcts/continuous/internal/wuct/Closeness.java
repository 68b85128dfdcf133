package dev.mcts.continuous.internal.wuct;

import dev.mcts.api.Kernel;
import dev.mcts.continuous.internal.math.Powers;
import dev.mcts.continuous.internal.memory.UnitBox;

/**
 * The weight of a record at a point: the kernel at their offset, stretched by {@code (1 + gathered)^shrinking}, where
 * {@code gathered} is the weight of the action's older records there. Old records thus reach far, and new ones count
 * only nearby. An instance serves one thread.
 */
public abstract class Closeness {
    /** A weight below e^-30 counts as 0, so an action with only remote records is untried. */
    private static final double LEAST_LOG_WEIGHT = -30;

    private static final double LEAST_WEIGHT = StrictMath.exp(LEAST_LOG_WEIGHT);
    private static final double DEFAULT_BANDWIDTH = 0.1;

    private Closeness() {}

    /** Returns a Gaussian whose bandwidth is a tenth of each axis. */
    public static Closeness gaussian(double shrinking) {
        return new Closeness() {
            @Override
            double weight(double[] point, double[] records, int at, double gathered) {
                double squared = 0;
                for (int axis = 0; axis < point.length; axis++) {
                    double offset = records[at + axis] - point[axis];
                    squared += offset * offset;
                }
                double logWeight =
                        squared * (-0.5 / (DEFAULT_BANDWIDTH * DEFAULT_BANDWIDTH)) * power(1 + gathered, 2 * shrinking);
                return logWeight < LEAST_LOG_WEIGHT ? 0 : Powers.exp(logWeight);
            }
        };
    }

    /** Returns a user's checked kernel, which measures in the units of the coordinates. */
    public static Closeness of(Kernel kernel, UnitBox<?> box, double shrinking) {
        double[] offsets = new double[box.axes()];
        return new Closeness() {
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

    private static double power(double base, double exponent) {
        return exponent == 1 ? base : exponent == 0.5 ? Math.sqrt(base) : Powers.pow(base, exponent);
    }
}
