package dev.mcts.examples.project;

import static dev.mcts.core.Planners.UCT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.MutableGame;
import dev.mcts.api.Step;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.proofnumber.ProofSearch;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** UCT's default node cap follows the heap. Without it, these searches would outgrow the heap. */
class SmallHeapTest {
    private static final int SIMULATIONS = 600_000;
    private static final int BULKY_SIMULATIONS = 24_000;

    /** A state of 4 KB that never comes twice. */
    static final class Bulky {
        private final double[] values = new double[512];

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

    /** Forty moves, after which the line taken decides who has won. */
    record Forks() implements Game<Bulky, Integer> {
        @Override
        public int player(Bulky state) {
            return (int) state.values[0] % 2;
        }

        @Override
        public List<Integer> actions(Bulky state) {
            return List.of(0, 1);
        }

        @Override
        public Bulky next(Bulky state, Integer action) {
            Bulky next = new Bulky();
            next.values[0] = state.values[0] + 1;
            next.values[1] = 2 * state.values[1] + action;
            return next;
        }

        @Override
        public boolean isTerminal(Bulky state) {
            return state.values[0] == 40;
        }

        @Override
        public double payoff(Bulky state, int player) {
            return new SplittableRandom((long) state.values[1]).nextInt(2) == player ? 1 : 0;
        }
    }

    /** The same on a board of 64 KB that changes in place. */
    record BulkyBoard() implements MutableGame<long[], Integer> {
        @Override
        public long[] copy(long[] board) {
            return board.clone();
        }

        @Override
        public void play(long[] board, Integer action) {
            board[0]++;
            board[1] = 2 * board[1] + action;
        }

        @Override
        public int player(long[] board) {
            return (int) board[0] % 2;
        }

        @Override
        public List<Integer> actions(long[] board) {
            return List.of(0, 1);
        }

        @Override
        public boolean isTerminal(long[] board) {
            return board[0] == 60;
        }

        @Override
        public double payoff(long[] board, int player) {
            return new SplittableRandom(board[1] + player).nextDouble();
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
                    .search(new Bulky(), Budget.simulations(BULKY_SIMULATIONS))
                    .simulations());
            Mcts.builder()
                    .planner(UCT)
                    .problem(new BulkyBoard())
                    .evaluator(new BulkyBoard()::payoff)
                    .build()
                    .search(new long[8_192], Budget.simulations(600));
            ProofSearch.builder().build(new Forks()).solve(new Bulky(), Budget.simulations(BULKY_SIMULATIONS));
            // Each would take a quarter of the heap, if it had the heap to itself.
            var planners = Stream.generate(() -> Mcts.builder().planner(UCT).build(new Scatter()))
                    .limit(8)
                    .toList();
            System.out.println(planners.stream()
                    .mapToLong(planner -> planner.search(new Bulky(), Budget.simulations(BULKY_SIMULATIONS / 8))
                            .simulations())
                    .sum());
        }

        private Searches() {}
    }

    @Test
    void longSearchesFitASmallHeap() throws Exception {
        String output = Project.java(
                "-Xmx16m", "-XX:+UseSerialGC", "--class-path", Project.classPath(), Searches.class.getName());

        assertThat(output.lines())
                .map(Integer::valueOf)
                .containsExactly(SIMULATIONS, BULKY_SIMULATIONS, BULKY_SIMULATIONS);
    }
}
