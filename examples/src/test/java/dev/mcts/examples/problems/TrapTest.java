package dev.mcts.examples.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.core.Comparison;
import dev.mcts.core.Episodes;
import dev.mcts.core.Estimate;
import dev.mcts.testkit.MctsAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrapTest {
    @Test
    void obeysTheContract() {
        MctsAssertions.assertThatMdp(new Trap(0.1)).obeysContractFrom(Trap.START);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.01, 0.1, 0.125})
    void theBoldPlanEarnsTheOptimum(double noise) {
        Trap trap = new Trap(noise);
        Comparison comparison = Episodes.of(trap, Trap.START)
                .count(20_000)
                .policy("stay", (position, rng) -> 0.0)
                .policy("bold", (position, rng) -> position.jumps() == 0 ? 0.875 : 1)
                .play();
        Estimate bold = comparison.meanReturn("bold");

        assertThat(comparison.meanReturn("stay").mean()).isEqualTo(1.4);
        assertThat(bold.mean()).isCloseTo(trap.optimum(), within(2 * bold.margin() + 1e-12));
    }
}
