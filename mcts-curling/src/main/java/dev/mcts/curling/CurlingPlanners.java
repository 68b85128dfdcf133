package dev.mcts.curling;

import static dev.mcts.continuous.ContinuousPlanners.KR_UCT;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Planner;
import dev.mcts.continuous.Partition;
import dev.mcts.core.Mcts;

/**
 * The library's planners, set up and tuned for curling. Each runs on one thread and searches to the end of the end. For
 * other settings, give the game, its {@linkplain Curling#newRollout() rollout} or the {@link #partition()} to
 * {@link Mcts#builder()} yourself.
 */
public final class CurlingPlanners {
    private CurlingPlanners() {}

    /**
     * Returns the state tree. What it learns for one shot serves the later ones, and also
     * later ends of the same {@code game}.
     */
    public static Planner<Position, Intent> stateTree(Curling game, long seed) {
        return Mcts.builder()
                .planner(STATE_TREE)
                .levelWeight(depth -> StrictMath.pow(4, depth))
                .splitThreshold(depth -> 1)
                .compression(Math::sqrt)
                .fixedExploration(0.3)
                .innerExploration(1.0 / 3)
                .lambda(0.6)
                .seed(seed)
                .problem(game, partition())
                .actionPrior(4, () -> new PolicyPrior(0.3))
                .build();
    }

    /** Returns KR-UCT, which refines the candidates, so that its shot need not be one of them. */
    public static Planner<Position, Shot> krUct(Curling game, long seed) {
        var exact = new ExactShots(game);
        return Mcts.builder()
                .planner(KR_UCT)
                .fixedExploration(0.5)
                // Widening is the only source of noise. At the default rate a small search would trust exact throws.
                .actionWidening(16, 0.5)
                .refinementDraws(2)
                .caution(1)
                .reuse(false)
                .seed(seed)
                .problem(exact, exact)
                .rolloutFactory(game::newRollout)
                .build();
    }

    /** Returns flat Monte Carlo, the baseline: UCB1 over the intents of the position, each trial ending in a playout. */
    public static Planner<Position, Intent> flatMonteCarlo(Curling game, long seed) {
        return Mcts.builder()
                .planner(UCT)
                .textbook()
                .exploration(0.6 / (game.maxPayoff() - game.minPayoff()))
                .expansionThreshold(Integer.MAX_VALUE)
                .reuse(false)
                .seed(seed)
                .problem(game)
                .rolloutFactory(game::newRollout)
                .build();
    }

    /**
     * Returns the state tree's cells. Their levels are the shot and the score as it stands, the order of the teams in the
     * house, whether the best stone is covered, how near each team's best is, and grids of 1 m and 0.25 m.
     */
    public static Partition<Position> partition() {
        return HouseCells.INSTANCE;
    }
}
