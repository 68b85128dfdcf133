package dev.mcts.testkit;

import org.assertj.core.api.WritableAssertionInfo;

/** Joins the plain errors of the laws to AssertJ. */
final class Failures {
    private Failures() {}

    /** Runs a check, and gives its error the caller's stack and whatever was set by {@code as} or a fail message. */
    static void describe(WritableAssertionInfo info, Runnable check) {
        try {
            check.run();
        } catch (AssertionError breach) {
            String label = info.hasDescription() ? "[" + info.descriptionText() + "] " : "";
            String override = info.overridingErrorMessage();
            throw new AssertionError(label + (override == null ? breach.getMessage() : override), breach.getCause());
        }
    }
}
