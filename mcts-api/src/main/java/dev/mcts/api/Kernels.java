package dev.mcts.api;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;

/**
 * The usual kernels. Each takes one bandwidth for all axes, or one for each axis, in the units of the coordinates.
 * Below, {@code d} is the length of the offset after dividing each axis by its bandwidth.
 */
public final class Kernels {
    private Kernels() {}

    /**
     * Returns the kernel {@code exp(-d^2 / 2)}, whose bandwidth is its standard deviation.
     *
     * @throws IllegalArgumentException if there is no bandwidth, or one is not positive and finite
     */
    public static Kernel gaussian(double... bandwidths) {
        return new Radial("gaussian", bandwidths, squared -> StrictMath.exp(-squared / 2));
    }

    /**
     * Returns the kernel {@code max(0, 1 - d^2)}, which reaches as far as its bandwidth.
     *
     * @throws IllegalArgumentException if there is no bandwidth, or one is not positive and finite
     */
    public static Kernel epanechnikov(double... bandwidths) {
        return new Radial("epanechnikov", bandwidths, squared -> Math.max(0, 1 - squared));
    }

    /**
     * Returns the kernel that is 1 where {@code d <= 1} and 0 beyond.
     *
     * @throws IllegalArgumentException if there is no bandwidth, or one is not positive and finite
     */
    public static Kernel uniform(double... bandwidths) {
        return new Radial("uniform", bandwidths, squared -> squared <= 1 ? 1 : 0);
    }

    private static final class Radial implements Kernel {
        private final String name;
        private final double[] bandwidths;
        private final DoubleUnaryOperator ofSquaredDistance;

        Radial(String name, double[] bandwidths, DoubleUnaryOperator ofSquaredDistance) {
            this.name = name;
            this.bandwidths = bandwidths.clone();
            this.ofSquaredDistance = ofSquaredDistance;
            if (bandwidths.length == 0 || !Arrays.stream(bandwidths).allMatch(b -> b > 0 && Double.isFinite(b))) {
                throw new IllegalArgumentException("bandwidth must be above 0 and finite, but was " + this);
            }
        }

        @Override
        public double weight(double[] offsets) {
            boolean shared = bandwidths.length == 1;
            if (!shared && bandwidths.length != offsets.length) {
                throw new IllegalArgumentException(this + " has " + bandwidths.length + " bandwidths for "
                        + offsets.length + " axes. Give one bandwidth, or one for each axis.");
            }
            double squared = 0;
            for (int axis = 0; axis < offsets.length; axis++) {
                double scaled = offsets[axis] / bandwidths[shared ? 0 : axis];
                squared += scaled * scaled;
            }
            return ofSquaredDistance.applyAsDouble(squared);
        }

        @Override
        public String toString() {
            return Arrays.stream(bandwidths)
                    .mapToObj(Double::toString)
                    .collect(Collectors.joining(", ", name + "(", ")"));
        }
    }
}
