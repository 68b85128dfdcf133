package dev.mcts.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;

class BudgetTest {
    @Test
    void negativeBudgetsAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Budget.simulations(-1))
                .withMessage("simulations must be at least 0, but was -1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Budget.time(Duration.ofSeconds(-1)))
                .withMessage("time must be at least 0, but was PT-1S");
    }

    @Test
    void centuriesDoNotOverflow() {
        assertThat(Budget.time(ChronoUnit.FOREVER.getDuration()).maxNanos()).isEqualTo(Budget.UNLIMITED);
        assertThat(Budget.time(Duration.ofDays(365_000)).maxNanos()).isEqualTo(Budget.UNLIMITED);
    }

    @Test
    void orKeepsTheTighterOfEachLimit() {
        Budget budget =
                Budget.simulations(9).or(Budget.time(Duration.ofMillis(2))).or(Budget.simulations(5));

        assertThat(budget.maxSimulations()).isEqualTo(5);
        assertThat(budget.maxNanos()).isEqualTo(2_000_000);
        assertThat(budget.conditionHolds()).isFalse();
        assertThat(budget).hasToString("Budget[5 simulations or PT0.002S]");
    }

    @Test
    void orEndsOnEitherCondition() {
        Budget never = Budget.until(() -> false);
        Budget now = Budget.until(() -> true);

        assertThat(never.or(now).conditionHolds()).isTrue();
        assertThat(now.or(never).conditionHolds()).isTrue();
        assertThat(Budget.simulations(1).or(now).conditionHolds()).isTrue();
        assertThat(never.or(never).conditionHolds()).isFalse();
    }
}
