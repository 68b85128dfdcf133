package dev.mcts.examples.problems;

import static dev.mcts.examples.problems.DartboardPoint.BOARD_RADIUS;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import org.apache.commons.rng.UniformRandomProvider;

/** Scoring as much as possible. The state is the number of darts left, and a dart lands exactly on its action. */
public final class Darts implements Mdp<Integer, DartboardPoint> {
    private static final ActionSpace<DartboardPoint> BOARD = ActionSpace.sampled(rng -> new DartboardPoint(
            rng.nextDouble(-BOARD_RADIUS, BOARD_RADIUS), rng.nextDouble(-BOARD_RADIUS, BOARD_RADIUS)));

    @Override
    public ActionSpace<DartboardPoint> actions(Integer dartsLeft) {
        return BOARD;
    }

    @Override
    public Step<Integer> step(Integer dartsLeft, DartboardPoint hit, UniformRandomProvider rng) {
        return new Step<>(dartsLeft - 1, hit.score());
    }

    @Override
    public boolean isTerminal(Integer dartsLeft) {
        return dartsLeft == 0;
    }
}
