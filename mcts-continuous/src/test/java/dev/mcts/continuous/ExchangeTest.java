package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.Mcts;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class ExchangeTest {
    /** The first action picks one of seven doors, and the last of them pays. State 0 is the start, and -1 the end. */
    private record Doors() implements ContinuousMdp<Integer, Integer> {
        @Override
        public ActionSpace<Integer> actions(Integer state) {
            return ActionSpace.range(1, state == 0 ? 7 : 1);
        }

        @Override
        public Step<Integer> step(Integer state, Integer action, UniformRandomProvider rng) {
            rng.nextLong();
            return state == 0 ? new Step<>(action, 0) : new Step<>(-1, state == 7 ? 1 : 0);
        }

        @Override
        public boolean isTerminal(Integer state) {
            return state < 0;
        }

        @Override
        public Box bounds() {
            return Box.of(0, 7);
        }

        @Override
        public double[] coordinates(Integer state) {
            return new double[] {state};
        }

        @Override
        public int stage(Integer state) {
            return Math.min(state, 1);
        }
    }

    @Test
    void aThreadKnowsAtOnceWhatAnotherHasStoredIfLearningTakesNoTime() {
        Planner<Integer, Integer> planner = Mcts.builder()
                .planner(STATE_TREE)
                .seed(1)
                .threads(2)
                .ticker(() -> 0)
                .build(new Doors());
        // A single simulation always goes to the first thread.
        for (int search = 0; search < 200; search++) {
            planner.search(0, simulations(1));
        }
        long ofFirstThread = planner.search(0, simulations(0)).nodes();

        Decision<Integer> decision = planner.search(0, simulations(2));

        assertThat(ofFirstThread).isGreaterThanOrEqualTo(7);
        assertThat(decision.nodes()).isEqualTo(2 * ofFirstThread);
        assertThat(decision.action()).isEqualTo(7);
        assertThat(decision.value()).isEqualTo(1);
    }

    @Test
    void learningThatIsSlowLeavesTimeToSimulate() {
        AtomicLong clock = new AtomicLong();
        Planner<Integer, Integer> planner = Mcts.builder()
                .planner(STATE_TREE)
                .seed(1)
                .threads(2)
                .ticker(clock::incrementAndGet)
                .build(new Doors());
        for (int search = 0; search < 200; search++) {
            planner.search(0, simulations(1));
        }
        long ofFirstThread = planner.search(0, simulations(0)).nodes();

        assertThat(planner.search(0, simulations(2)).nodes()).isStrictlyBetween(ofFirstThread, 2 * ofFirstThread);
    }
}
