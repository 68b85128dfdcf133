package dev.mcts.core.internal.walk;

/**
 * The lowest and highest return known to one player or at one depth, and the units in which the tree stores them.
 *
 * <p>A stored return is relative to an origin, the first return seen, so that sums of returns near 1e9 keep their
 * differences. It is also shrunk by a power of two, so that no sum of finite returns overflows. Sums stay as they are
 * when the range widens, and are scaled to [0, 1] only when read.
 *
 * @param scale times a stored value, plus {@code shift}, gives the scaled one
 */
public record Range(double origin, double low, double high, double scale, double shift) {
    static final Range EMPTY = new Range(0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0, 0.5);

    private static final double SHRINK = 0x1p-32;
    private static final double ROUNDING = 1e-13;

    public static Range of(double origin, double low, double high) {
        double scale = 1 / (high * SHRINK - low * SHRINK);
        return Double.isFinite(scale)
                ? new Range(origin, low, high, scale, (origin * SHRINK - low * SHRINK) * scale)
                : new Range(origin, low, high, 0, 0.5);
    }

    boolean isEmpty() {
        return low > high;
    }

    /** Converts from the problem's units to the tree's. */
    public double stored(double value) {
        return value * SHRINK - origin * SHRINK;
    }

    /** Converts from the tree's units to [0, 1], or to a half while all returns are equal. */
    public double scaled(double stored) {
        return stored * scale + shift;
    }

    /** Converts a difference from the problem's units to the scale of [0, 1]. */
    public double scaledLength(double difference) {
        return difference * SHRINK * scale;
    }

    /** Converts a mean from the tree's units to the problem's, without the dust that rounding leaves around 0. */
    public double reported(double stored) {
        double value = (stored + origin * SHRINK) / SHRINK;
        if (isEmpty()) {
            return value;
        }
        return Math.max(low, Math.min(high, Math.abs(value) < Math.abs(origin) * ROUNDING ? 0 : value));
    }
}
