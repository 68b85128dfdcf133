package dev.mcts.testkit;

import org.assertj.core.api.WritableAssertionInfo;

/** Joins the plain errors of the laws to AssertJ. */
final class Failures {
    private Failures() {}

    /** Runs a check, and passes on its error {@linkplain #described described}. */
    static void describe(WritableAssertionInfo info, Runnable check) {
        try {
            check.run();
        } catch (AssertionError breach) {
            throw described(info, breach);
        }
    }

    /** Returns the error with the caller's stack, and whatever was set by {@code as} or {@code withFailMessage}. */
    static AssertionError described(WritableAssertionInfo info, AssertionError breach) {
        String label = info.hasDescription() ? "[" + info.descriptionText() + "] " : "";
        String override = info.overridingErrorMessage();
        return new AssertionError(label + (override == null ? breach.getMessage() : override), breach.getCause());
    }
}
