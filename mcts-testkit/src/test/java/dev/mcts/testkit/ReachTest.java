package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Step;
import dev.mcts.testkit.internal.Law;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** Faults that uniform random play would all but never meet. */
class ReachTest {
    @Test
    void aFarWall() {
        Line line = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.range(0, 3);
            }

            @Override
            public Step<Integer> step(Integer place, Integer action, UniformRandomProvider rng) {
                return new Step<>(action == 0 ? place - 1 : 0, 1.0 / (place + 15));
            }
        };
        assertBreaks(Law.FINITE_NUMBERS, () -> assertThatMdp(line).obeysContractFrom(0), "step(-15, ");
    }

    @Test
    void theEndOfALongEpisode() {
        Line line = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                return new Step<>(direction > 0 ? 6 : place - 1 - rng.nextInt(2), Math.sqrt(place + 150));
            }
        };
        assertBreaks(Law.FINITE_NUMBERS, () -> assertThatMdp(line).obeysContractFrom(0), "step(-15");
    }

    @Test
    void theEndsOfALargeSpace() {
        Line range = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.range(0, 1_000_000_000);
            }

            @Override
            public Step<Integer> step(Integer place, Integer action, UniformRandomProvider rng) {
                return new Step<>(place + 1, 1.0 / action);
            }
        };
        assertBreaks(Law.FINITE_NUMBERS, () -> assertThatMdp(range).obeysContractFrom(0), "Actions: [0]");
    }
}
