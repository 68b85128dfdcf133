package dev.mcts.continuous.internal.math;

/** Range checks for settings. Each returns its value or throws {@link IllegalArgumentException}. */
public final class Checks {
    private Checks() {}

    /** Requires a finite number above 0. */
    public static double positive(String setting, double value) {
        return require(value > 0 && Double.isFinite(value), setting, "above 0 and finite", value);
    }

    /** Requires a finite number of at least 0. */
    public static double notNegative(String setting, double value) {
        return require(value >= 0 && Double.isFinite(value), setting, "at least 0 and finite", value);
    }

    /** Requires a number in [0, 1]. */
    public static double fraction(String setting, double value) {
        return require(value >= 0 && value <= 1, setting, "in [0, 1]", value);
    }

    /** Requires a number in a closed range. */
    public static double between(String setting, double value, double low, double high) {
        return require(value >= low && value <= high, setting, "in [" + low + ", " + high + "]", value);
    }

    /** Requires an integer in a closed range. */
    public static int between(String setting, int value, int low, int high) {
        return require(value >= low && value <= high, setting, "in [" + low + ", " + high + "]", value);
    }

    private static <T> T require(boolean holds, String setting, String range, T value) {
        if (!holds) {
            throw new IllegalArgumentException(setting + " must be " + range + ", but was " + value);
        }
        return value;
    }
}
