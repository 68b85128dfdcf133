package dev.mcts.go;

import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.go.internal.board.Area;
import dev.mcts.go.internal.playout.Playout;
import org.apache.commons.rng.UniformRandomProvider;

/** A playout policy as the engine's rollout. A playout that reaches a limit is scored as the board stands. */
final class GoRollout implements Rollout<Position> {
    private final Playout playout;
    private final Area area = new Area();

    GoRollout(Playout playout) {
        this.playout = playout;
    }

    @Override
    public void run(Position leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        leaf.copyTo(playout.board());
        int length = playout.run(rng.nextLong(), stepsLeft);
        int first = leaf.toMove().player();
        for (int i = 0; i < length; i++) {
            returns.trace(first ^ (i & 1), Vertex.key(playout.move(i)));
        }
        double score = leaf.score(area.count(playout.board()));
        returns.set(0, GoGame.payoff(score, 0));
        returns.set(1, GoGame.payoff(score, 1));
        if (length == stepsLeft) {
            returns.cutOff();
        }
    }
}
