package dev.mcts.continuous;

import static dev.mcts.api.Kernels.gaussian;
import static dev.mcts.continuous.ContinuousPlanners.DPW;
import static dev.mcts.continuous.ContinuousPlanners.KR_UCT;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.ContinuousPlanners.WUCT;

import dev.mcts.api.Planner;
import dev.mcts.api.Randoms;
import dev.mcts.core.Mcts;
import dev.mcts.testkit.PlannerContract;
import dev.mcts.testkit.PlannerProblem;
import dev.mcts.testkit.PlannerProblem.Position;
import net.jqwik.api.Group;
import org.apache.commons.rng.UniformRandomProvider;

@SuppressWarnings("ClassCanBeStatic") // jqwik runs only groups that are inner classes.
class PlannerContractTest {
    private static final Partition<Position> BY_SCORE =
            (position, depth) -> depth == 0 ? position.step() : position.score() >> Math.max(0, 10 - depth);

    private static final class Tremor implements ActionNoise<Position, Double> {
        private static final double DEVIATION = 0.02;

        @Override
        public Double perturb(Position position, Double intended, UniformRandomProvider rng) {
            return Math.max(position.step(), Math.min(position.step() + 0.5, Randoms.normal(rng, intended, DEVIATION)));
        }

        @Override
        public double similarity(Position position, Double intended, Double executed) {
            return Math.exp(-0.5 * Math.pow((intended - executed) / DEVIATION, 2));
        }
    }

    @Group
    class StateTree implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder().planner(STATE_TREE).seed(seed).build(problem.asMdp());
        }
    }

    @Group
    class StateTreeWithKernelAndIntervals implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder()
                    .planner(STATE_TREE)
                    .kernel(gaussian(0.05))
                    .seed(seed)
                    .build(problem.withIntervals().asMdp());
        }
    }

    @Group
    class TreePerAction implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder()
                    .planner(STATE_TREE)
                    .treePerAction(true)
                    .seed(seed)
                    .build(problem.asMdp());
        }
    }

    @Group
    class StateTreeOnThreads implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder().planner(STATE_TREE).threads(2).seed(seed).build(problem.asMdp());
        }

        @Override
        public boolean isRepeatable() {
            return false;
        }
    }

    @Group
    class StateTreeOnGame implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder()
                    .planner(STATE_TREE)
                    .seed(seed)
                    .problem(problem.asGame(), BY_SCORE)
                    .build();
        }
    }

    @Group
    class StateTreeOnStochasticGame implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder()
                    .planner(STATE_TREE)
                    .seed(seed)
                    .problem(problem.asStochasticGame(), BY_SCORE)
                    .build();
        }
    }

    @Group
    class Wuct implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder().planner(WUCT).seed(seed).build(problem.asMdp());
        }
    }

    @Group
    class ExactWuct implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder().planner(WUCT).exact().seed(seed).build(problem.asMdp());
        }
    }

    @Group
    class Dpw implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder().planner(DPW).seed(seed).build(problem.asMdp());
        }
    }

    @Group
    class DpwOnGameWithIntervals implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder()
                    .planner(DPW)
                    .seed(seed)
                    .build(problem.withIntervals().asStochasticGame());
        }
    }

    @Group
    class KrUct implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder()
                    .planner(KR_UCT)
                    .seed(seed)
                    .problem(problem.withIntervals().asMdp(), new Tremor())
                    .build();
        }
    }

    @Group
    class KrUctOnGame implements PlannerContract {
        @Override
        public Planner<Position, Double> planner(PlannerProblem problem, long seed) {
            return Mcts.builder()
                    .planner(KR_UCT)
                    .seed(seed)
                    .problem(problem.asGame(), Variant.<Position, Double>steadyHand())
                    .build();
        }
    }
}
