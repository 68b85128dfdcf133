package dev.mcts.core.spi;

/**
 * Mathematics for inner loops that gives the same bits on every JVM. {@link Math} does not promise that, and
 * {@link StrictMath} costs as much as a whole selection.
 */
public final class PortableMath {
    private static final int FRACTION_BITS = 52;
    private static final int TABLE_BITS = 8;
    private static final long ONE = Double.doubleToRawLongBits(1);
    private static final double LN_2 = StrictMath.log(2);
    private static final double[] LOGS = new double[1 << TABLE_BITS];
    private static final double[] INVERSES = new double[1 << TABLE_BITS];

    static {
        for (int index = 0; index < LOGS.length; index++) {
            double point = 1 + (double) index / LOGS.length;
            LOGS[index] = StrictMath.log(point);
            INVERSES[index] = 1 / point;
        }
    }

    private PortableMath() {}

    /** Returns the natural logarithm to within 1e-12 for a finite {@code x} of at least 1, and 0 for a smaller one. */
    public static double log(double x) {
        if (!(x > 1)) {
            return 0;
        }
        long bits = Double.doubleToRawLongBits(x);
        int index = (int) (bits >>> (FRACTION_BITS - TABLE_BITS)) & (LOGS.length - 1);
        double beyondPoint = Double.longBitsToDouble(ONE | (bits & ((1L << (FRACTION_BITS - TABLE_BITS)) - 1))) - 1;
        double r = beyondPoint * INVERSES[index];
        return Math.getExponent(x) * LN_2 + LOGS[index] + r * (1 - r * (0.5 - r * (1.0 / 3 - r * 0.25)));
    }
}
