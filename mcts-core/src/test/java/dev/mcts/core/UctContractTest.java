package dev.mcts.core;

import static dev.mcts.core.fixtures.Searches.uct;

import dev.mcts.api.Planner;
import dev.mcts.testkit.PlannerContract;
import dev.mcts.testkit.PlannerProblem;
import dev.mcts.testkit.PlannerProblem.Position;
import net.jqwik.api.Group;

@SuppressWarnings("ClassCanBeStatic") // A jqwik group is an inner class.
class UctContractTest {
    @Group
    class OnAnMdp implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return uct(seed).build(problem.asMdp());
        }
    }

    @Group
    class OnAGame implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return uct(seed).build(problem.asGame());
        }
    }

    @Group
    class OnAGameWithChance implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return uct(seed).build(problem.asStochasticGame());
        }
    }

    @Group
    class OnThreeThreads implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return uct(seed).threads(3).build(problem.asMdp());
        }

        @Override
        public boolean isRepeatable() {
            return false;
        }
    }
}
