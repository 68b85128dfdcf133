package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.core.Episodes;
import dev.mcts.core.Estimate;
import org.junit.jupiter.api.Test;

class BatteryTest {
    private final Battery battery = new Battery();

    @Test
    void obeysTheContract() {
        assertThatMdp(battery).obeysContractFrom(Battery.START);
    }

    /** Its eight purchases usually cost 275 and its eight sales fetch 605, less a tenth. */
    @Test
    void theTimetableEarnsTheUsualSpread() {
        Estimate profit = Episodes.of(battery, Battery.START)
                .count(4_000)
                .policy("timetable", (market, rng) -> Battery.timetable(market))
                .play()
                .meanReturn("timetable");

        assertThat(profit.mean()).isCloseTo(0.9 * 605 - 275, within(2 * profit.margin()));
    }
}
