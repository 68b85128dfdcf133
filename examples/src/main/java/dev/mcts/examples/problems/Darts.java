package dev.mcts.examples.darts;

import static dev.mcts.examples.darts.Point.BOARD_RADIUS;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import org.apache.commons.rng.UniformRandomProvider;

/** Scoring as much as possible. The state is the number of darts left, and a dart lands exactly on its action. */
final class Darts implements Mdp<Integer, Point> {
    private static final ActionSpace<Point> BOARD = ActionSpace.sampled(
            rng -> new Point(rng.nextDouble(-BOARD_RADIUS, BOARD_RADIUS), rng.nextDouble(-BOARD_RADIUS, BOARD_RADIUS)));

    @Override
    public ActionSpace<Point> actions(Integer dartsLeft) {
        return BOARD;
    }

    @Override
    public Step<Integer> step(Integer dartsLeft, Point hit, UniformRandomProvider rng) {
        return new Step<>(dartsLeft - 1, hit.score());
    }

    @Override
    public boolean isTerminal(Integer dartsLeft) {
        return dartsLeft == 0;
    }
}
