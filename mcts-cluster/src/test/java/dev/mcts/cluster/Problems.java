package dev.mcts.cluster;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Tiny problems whose states are integers, and so need no codec of their own. */
final class Problems {
    private Problems() {}

    static UctBuilder uct() {
        return Mcts.builder().planner(UCT).seed(1);
    }

    /** One step from state 0, which pays the same whatever the action. */
    record Bandit(ActionSpace<Integer> arms, double reward) implements Mdp<Integer, Integer> {
        @Override
        public ActionSpace<Integer> actions(Integer state) {
            return arms;
        }

        @Override
        public Step<Integer> step(Integer state, Integer arm, UniformRandomProvider rng) {
            return new Step<>(1, reward);
        }

        @Override
        public boolean isTerminal(Integer state) {
            return state == 1;
        }
    }

    /** Each step costs 1,000, and four times in five it moves the state by the action, until that is 0. */
    static final class Slope implements Mdp<Integer, Integer> {
        @Override
        public ActionSpace<Integer> actions(Integer height) {
            return ActionSpace.of(height < 2 ? List.of(-1, 1) : List.of(-1, 0));
        }

        @Override
        public Step<Integer> step(Integer height, Integer action, UniformRandomProvider rng) {
            return new Step<>(rng.nextDouble() < 0.8 ? height + action : height, -1_000);
        }

        @Override
        public boolean isTerminal(Integer height) {
            return height == 0;
        }
    }

    /**
     * Players take one to three stones, and the last stone wins, so the best move leaves a multiple of four. A state is
     * twice the stones, plus the player to move.
     */
    static final class Nim implements Game<Integer, Integer> {
        static int start(int stones) {
            return 2 * stones;
        }

        @Override
        public int player(Integer state) {
            return state % 2;
        }

        @Override
        public List<Integer> actions(Integer state) {
            return IntStream.rangeClosed(1, Math.min(3, state / 2)).boxed().toList();
        }

        @Override
        public Integer next(Integer state, Integer taken) {
            return (state - 2 * taken) ^ 1;
        }

        @Override
        public boolean isTerminal(Integer state) {
            return state < 2;
        }

        @Override
        public double payoff(Integer state, int player) {
            return player == player(state) ? -1 : 1;
        }

        @Override
        public double minPayoff() {
            return -1;
        }

        @Override
        public double maxPayoff() {
            return 1;
        }
    }
}
