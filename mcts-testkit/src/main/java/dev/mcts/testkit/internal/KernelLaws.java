package dev.mcts.testkit.internal;

import dev.mcts.api.Box;
import dev.mcts.api.Kernel;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/** Checks a kernel along rays from the origin: both ways along each axis, and then in random directions. */
public final class KernelLaws {
    private static final int RANDOM_RAYS = 50;
    /** Points are spaced evenly in the logarithm, from a millionth of the box, since the bandwidth is unknown. */
    private static final int POINTS = 140;

    private static final double SHRINKAGE = 0.9;
    private static final double ROUNDING = 1e-12;

    private final Kernel kernel;
    private final Calls calls = new Calls();

    private KernelLaws(Kernel kernel) {
        this.kernel = kernel;
    }

    /** Throws an {@link AssertionError} that describes the first breach among the offsets that fit in the box. */
    public static void check(Kernel kernel, Box bounds) {
        try {
            new KernelLaws(kernel).checkRays(bounds);
        } catch (Breach breach) {
            throw breach.toError();
        }
    }

    private void checkRays(Box bounds) {
        int axes = bounds.dimensions();
        double peak = weight(new double[axes]);
        if (!(Math.abs(peak - 1) <= ROUNDING)) {
            throw new Breach(Law.KERNEL_PEAK, "weight(%s) gave %s.", new double[axes], peak);
        }
        UniformRandomProvider rng = calls.rng(0);
        for (int ray = 0; ray < 2 * axes + RANDOM_RAYS; ray++) {
            double[] end = new double[axes];
            for (int axis = 0; axis < axes; axis++) {
                double alongAxis = ray == axis ? 1 : ray == axes + axis ? -1 : 0;
                double share = ray < 2 * axes ? alongAxis : rng.nextDouble(-1, 1);
                end[axis] = share * (bounds.high(axis) - bounds.low(axis));
            }
            checkRay(end, peak);
        }
    }

    private void checkRay(double[] end, double peak) {
        double[] nearer = new double[end.length];
        double nearerWeight = peak;
        for (int point = POINTS; point >= 0; point--) {
            double share = StrictMath.pow(SHRINKAGE, point);
            double[] offsets = Arrays.stream(end).map(offset -> share * offset).toArray();
            double weight = weight(offsets);
            if (weight > nearerWeight + ROUNDING) {
                throw new Breach(
                        Law.KERNEL_FALLS,
                        "weight(%s) gave %s, but the nearer weight(%s) gave %s.",
                        offsets,
                        weight,
                        nearer,
                        nearerWeight);
            }
            if (!(0 <= weight && weight <= 1 + ROUNDING)) {
                throw new Breach(Law.KERNEL_RANGE, "weight(%s) gave %s.", offsets, weight);
            }
            nearer = offsets;
            nearerWeight = weight;
        }
    }

    private double weight(double[] offsets) {
        double[] argument = offsets.clone();
        double weight = calls.call("weight", () -> kernel.weight(argument), offsets);
        if (!Arrays.equals(argument, offsets)) {
            throw new Breach(Law.KERNEL_PURE, "weight(%s) changed its argument to %s.", offsets, argument);
        }
        double again = calls.call("weight", () -> kernel.weight(argument), offsets);
        if (Double.compare(weight, again) != 0) {
            throw new Breach(Law.KERNEL_PURE, "weight(%s) gave %s and then %s.", offsets, weight, again);
        }
        return weight;
    }
}
