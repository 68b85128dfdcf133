package dev.mcts.continuous.internal.fitted;

/**
 * A fit as it is kept: one {@code long} for each neighbour, nearest first, with the state's number and its weight. Sweeps read
 * so many that their size decides the speed.
 *
 * <p>The nearest has whatever weight the others leave, so that equal values fit exactly although weights are rounded. Its term
 * holds the size that the layer had instead, and is 0 where no fit has been made.
 */
final class Terms {
    private Terms() {}

    static long first(int id, int layerSize) {
        return (long) layerSize << Integer.SIZE | id;
    }

    static long further(int id, double weight) {
        return (long) Float.floatToRawIntBits((float) weight) << Integer.SIZE | id;
    }

    static int id(long term) {
        return (int) term;
    }

    static int layerSize(long first) {
        return (int) (first >>> Integer.SIZE);
    }

    /** Returns the weighted sum of values. */
    static double interpolate(double[] values, long[] terms, int from, int count) {
        double nearest = values[id(terms[from])];
        double sum = 0;
        for (int index = from + 1; index < from + count; index++) {
            sum += weight(terms[index]) * (values[id(terms[index])] - nearest);
        }
        return nearest + sum;
    }

    /**
     * Returns a weighted sum of values whose weights may be negative. It may leave their range by that range, but not
     * rise above the ceiling in doing so, or each stage would build on the next one's overshoot.
     */
    static double extrapolate(double[] values, long[] terms, int from, int count, double ceiling) {
        double nearest = values[id(terms[from])];
        double sum = 0;
        double low = nearest;
        double high = nearest;
        for (int index = from + 1; index < from + count; index++) {
            double value = values[id(terms[index])];
            sum += weight(terms[index]) * (value - nearest);
            low = Math.min(low, value);
            high = Math.max(high, value);
        }
        double top = Math.max(high, Math.min(2 * high - low, ceiling));
        return Math.max(2 * low - high, Math.min(top, nearest + sum));
    }

    private static double weight(long further) {
        return Float.intBitsToFloat((int) (further >>> Integer.SIZE));
    }
}
