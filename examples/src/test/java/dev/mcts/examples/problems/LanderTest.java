package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import org.junit.jupiter.api.Test;

class LanderTest {
    private final Lander lander = new Lander();

    @Test
    void obeysTheContract() {
        assertThatMdp(lander).obeysContractFrom(Lander.START);
    }

    @Test
    void onlyASoftLandingPays() {
        Comparison comparison = Episodes.of(lander, Lander.START)
                .policy("fall", (flight, rng) -> 0.0)
                .policy("climb", (flight, rng) -> 1.0)
                .policy("autopilot", (flight, rng) -> Lander.autopilot(flight))
                .play();

        // Free fall takes 8 seconds and ends at 12.8 metres a second.
        assertThat(comparison.meanReturn("fall").mean()).isCloseTo(-25.6, within(1e-9));
        assertThat(comparison.meanReturn("climb").mean()).isLessThan(-30);
        assertThat(comparison.meanReturn("autopilot").mean()).isGreaterThan(10);
    }
}
