package dev.mcts.api;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A closed interval on each of one or more axes. Immutable, and compared by value. */
public final class Box {
    private final double[] low;
    private final double[] high;

    private Box(double[] low, double[] high) {
        if (low.length != high.length || low.length == 0) {
            throw new IllegalArgumentException(
                    "low and high must have one length of at least 1, but have " + low.length + " and " + high.length);
        }
        for (int axis = 0; axis < low.length; axis++) {
            if (!Double.isFinite(high[axis] - low[axis]) || low[axis] > high[axis]) {
                throw new IllegalArgumentException("bounds must be finite with low <= high, but axis " + axis + " is ["
                        + low[axis] + ", " + high[axis] + "]");
            }
        }
        this.low = low;
        this.high = high;
    }

    /**
     * Returns a box with one axis.
     *
     * @throws IllegalArgumentException if an end or the width is not finite, or {@code low > high}
     */
    public static Box of(double low, double high) {
        return new Box(new double[] {low}, new double[] {high});
    }

    /**
     * Returns a box with one axis for each element. The arrays are copied.
     *
     * @throws IllegalArgumentException if the lengths differ or are 0, an end or a width is not finite, or
     *     {@code low > high} on some axis
     */
    public static Box of(double[] low, double[] high) {
        return new Box(low.clone(), high.clone());
    }

    /** Returns the number of axes. */
    public int dimensions() {
        return low.length;
    }

    /** Returns the lower end of an axis, counted from 0. */
    public double low(int axis) {
        return low[axis];
    }

    /** Returns the upper end of an axis, counted from 0. */
    public double high(int axis) {
        return high[axis];
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof Box that && Arrays.equals(low, that.low) && Arrays.equals(high, that.high);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(low) + Arrays.hashCode(high);
    }

    @Override
    public String toString() {
        return IntStream.range(0, low.length)
                .mapToObj(axis -> "[" + low[axis] + ", " + high[axis] + "]")
                .collect(Collectors.joining(" x "));
    }
}
