package dev.mcts.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.testkit.internal.Law;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

final class Breaches {
    private Breaches() {}

    /** Checks that the message opens with the law, holds the evidence and closes with the advice. */
    static AbstractThrowableAssert<?, ?> assertBreaks(Law law, ThrowingCallable check, String... evidence) {
        return assertThatThrownBy(check)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("Broken law: " + law.statement() + "\n")
                .hasMessageContainingAll(evidence)
                .hasMessageEndingWith("Usual cause: " + law.usualCause());
    }
}
