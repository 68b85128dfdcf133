package dev.mcts.continuous.internal.math;

import dev.mcts.core.spi.PortableMath;

/**
 * Powers for inner loops that give the same bits on every JVM. {@code Math} does not promise that, and
 * {@code StrictMath} costs as much as a whole step. A table and a short series are good to about twelve digits.
 */
public final class Powers {
    private static final int TABLE_BITS = 8;
    private static final int POINTS = 1 << TABLE_BITS;
    private static final int FRACTION_BITS = 52;
    private static final int EXPONENT_BIAS = 1023;
    private static final double LN_2 = StrictMath.log(2);
    private static final double[] POWERS_OF_TWO = new double[POINTS];

    static {
        for (int point = 0; point < POINTS; point++) {
            POWERS_OF_TWO[point] = StrictMath.pow(2, (double) point / POINTS);
        }
    }

    private Powers() {}

    /** Returns e to the power {@code x}, for {@code x} between -700 and 700. It is exactly 1 at 0. */
    public static double exp(double x) {
        int steps = (int) (x * (POINTS / LN_2));
        double rest = x - steps * (LN_2 / POINTS);
        double whole = Double.longBitsToDouble((long) ((steps >> TABLE_BITS) + EXPONENT_BIAS) << FRACTION_BITS);
        return whole * POWERS_OF_TWO[steps & (POINTS - 1)] * ((1 + rest) + rest * rest * (0.5 + rest * (1.0 / 6)));
    }

    /** Returns a base to a power, within the limits of {@link #exp}. A base below 1 counts as 1. */
    public static double pow(double base, double exponent) {
        return exp(exponent * PortableMath.log(base));
    }
}
