package dev.mcts.testkit;

/** Checks of settings. */
final class SettingChecks {
    private SettingChecks() {}

    static int atLeast(int least, String name, int value) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but was " + value);
        }
        return value;
    }

    static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be finite, but was " + value);
        }
        return value;
    }

    static IllegalArgumentException terminalStart(Object start) {
        return new IllegalArgumentException("start must be a live state, but " + start + " is terminal");
    }
}
