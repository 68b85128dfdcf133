package dev.mcts.testkit.internal;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Carries a broken law from the check that saw it to the code that reports it. */
final class Breach extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Law law;

    /** Fills each {@code %s} of the evidence with a value, shortened if it is long. */
    Breach(Law law, String evidence, @Nullable Object... values) {
        super(String.format(
                Locale.ROOT, evidence, Arrays.stream(values).map(Text::of).toArray()));
        this.law = law;
    }

    static Breach thrownBy(String call, Throwable thrown) {
        Breach breach = new Breach(Law.NO_EXCEPTIONS, "%s threw %s", call, thrown);
        breach.initCause(thrown);
        return breach;
    }

    Law law() {
        return law;
    }

    /** Returns what the user reads. Each line of the context says something about where the breach happened. */
    AssertionError toError(String... context) {
        StringBuilder message = new StringBuilder("Broken law: " + law.statement() + "\n  " + getMessage());
        for (String line : context) {
            message.append('\n').append(line);
        }
        return new AssertionError(message + "\nUsual cause: " + law.usualCause(), getCause());
    }
}
