package dev.mcts.go.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.go.gtp.Clock.Terms;
import org.junit.jupiter.api.Test;

class ClockTest {
    /** Returns the allowance with 40 moves to come. */
    private static double allowance(Clock clock) {
        return clock.allowance(100, 100).orElseThrow();
    }

    @Test
    void suddenDeathIsSpreadOverTheMovesToCome() {
        Clock clock = new Clock(new Terms(80, 0, 0, false));
        assertThat(allowance(clock)).isEqualTo(2);
        clock.spend(50);
        assertThat(clock.allowance(100, 0)).hasValue(2);
    }

    @Test
    void mainTimeRunsOverIntoPeriodsThatStartAfresh() {
        Clock clock = new Clock(new Terms(40, 30, 3, false));
        assertThat(allowance(clock)).isEqualTo(1 + 10);
        clock.spend(52);
        assertThat(allowance(clock)).isEqualTo(18 / 2);
        clock.spend(17);
        assertThat(allowance(clock)).isEqualTo(1);
        clock.spend(0.5);
        assertThat(allowance(clock)).isEqualTo(10);
    }

    @Test
    void aFischerReserveIsNotSpentOnOneMove() {
        Clock clock = new Clock(new Terms(30, 1, 1, false));
        clock.set(41, 1);
        assertThat(allowance(clock)).isEqualTo(2);
    }

    @Test
    void byoYomiCountsPeriodsAndNotStones() {
        Clock clock = new Clock(new Terms(0, 30, 1, true));
        clock.set(30, 5);
        assertThat(allowance(clock)).isEqualTo(30);
    }

    @Test
    void timeLeftStartsAClockUnlessThereIsSaidToBeNone() {
        Clock unknown = new Clock(Terms.UNKNOWN);
        Clock none = new Clock(Terms.NONE);
        assertThat(unknown.allowance(100, 100)).isEmpty();
        unknown.set(40, 0);
        none.set(0, 0);
        assertThat(allowance(unknown)).isEqualTo(1);
        assertThat(none.allowance(100, 100)).isEmpty();
    }
}
