package dev.mcts.examples.programs.cli;

import java.time.Duration;

/** Checks of options' values. Each returns the value, or throws {@link BadInputException} naming the option. */
public final class OptionChecks {
    /** The most episodes that a command plays for one figure. */
    public static final int MAX_EPISODES = 1_000_000;

    private OptionChecks() {}

    public static int atLeast(String option, int value, int min) {
        if (value < min) {
            throw new BadInputException(option + " must be at least " + min + ", but was " + value);
        }
        return value;
    }

    /** Returns a number of games rounded up to whole pairs, since each opening is played from both seats. */
    public static int pairedGames(String option, int value) {
        return (between(option, atLeast(option, value, 1), 1, MAX_EPISODES) + 1) / 2 * 2;
    }

    public static int between(String option, int value, int min, int max) {
        if (value < min || value > max) {
            throw new BadInputException(option + " must be from " + min + " to " + max + ", but was " + value);
        }
        return value;
    }

    public static double between(String option, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new BadInputException(option + " must be from " + min + " to " + max + ", but was " + value);
        }
        return value;
    }

    /** Returns a positive number of seconds as a duration of at least a nanosecond. */
    public static Duration seconds(String option, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new BadInputException(option + " must be a positive number of seconds, but was " + value);
        }
        return Duration.ofNanos((long) Math.ceil(value * 1e9));
    }
}
