package dev.mcts.api.internal;

/** Checks of settings. Each returns its value, or throws {@link IllegalArgumentException} with the name and the range. */
public final class Checks {
    private Checks() {}

    public static double positive(String setting, double value) {
        return require(value > 0 && Double.isFinite(value), setting, "finite and positive", value);
    }

    public static double notNegative(String setting, double value) {
        return require(value >= 0 && Double.isFinite(value), setting, "finite and at least 0", value);
    }

    public static double fraction(String setting, double value) {
        return require(value >= 0 && value <= 1, setting, "from 0 to 1", value);
    }

    public static int atLeast(String setting, int value, int low) {
        return require(value >= low, setting, "at least " + low, value);
    }

    public static double between(String setting, double value, double low, double high) {
        return require(value >= low && value <= high, setting, "from " + low + " to " + high, value);
    }

    public static int between(String setting, int value, int low, int high) {
        return require(value >= low && value <= high, setting, "from " + low + " to " + high, value);
    }

    /** Checks any other condition, which {@code range} puts in words. */
    public static <T> T require(boolean holds, String setting, String range, T value) {
        if (!holds) {
            throw new IllegalArgumentException(setting + " must be " + range + ", but was " + value);
        }
        return value;
    }

    /** Refuses settings that cannot be combined. */
    public static void refuse(boolean isConflict, String message) {
        if (isConflict) {
            throw new IllegalArgumentException(message);
        }
    }
}
