package dev.mcts.examples.project;

import static dev.mcts.core.Planners.UCT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** UCT's default node cap follows the heap. Without it, these searches would outgrow the heap. */
class SmallHeapTest {
    private static final int SIMULATIONS = 600_000;

    /** A state of 256 bytes that never comes twice. */
    static final class Bulky {
        private final double[] values = new double[27];

        @Override
        public boolean equals(Object other) {
            return other instanceof Bulky that && Arrays.equals(values, that.values);
        }

        @Override
        public int hashCode() {
            return Double.hashCode(values[1]);
        }
    }

    record Scatter() implements Mdp<Bulky, Integer> {
        @Override
        public ActionSpace<Integer> actions(Bulky state) {
            return ActionSpace.range(0, 3);
        }

        @Override
        public Step<Bulky> step(Bulky state, Integer action, UniformRandomProvider rng) {
            Bulky next = new Bulky();
            next.values[0] = state.values[0] + 1;
            next.values[1] = rng.nextDouble();
            return new Step<>(next, next.values[1]);
        }

        @Override
        public boolean isTerminal(Bulky state) {
            return state.values[0] == 3;
        }
    }

    static final class Searches {
        public static void main(String[] args) {
            Budget budget = Budget.simulations(SIMULATIONS);
            System.out.println(Mcts.builder()
                    .planner(UCT)
                    .build(new ConnectFour())
                    .search(ConnectFourBoard.EMPTY, budget)
                    .simulations());
            System.out.println(Mcts.builder()
                    .planner(UCT)
                    .build(new Scatter())
                    .search(new Bulky(), budget)
                    .simulations());
        }

        private Searches() {}
    }

    @Test
    void longSearchesFitASmallHeap() throws Exception {
        String output = Project.java(
                "-Xmx16m", "-XX:+UseSerialGC", "--class-path", Project.classPath(), Searches.class.getName());

        assertThat(output.lines()).hasSize(2).containsOnly(String.valueOf(SIMULATIONS));
    }
}
