package dev.mcts.go;

import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.go.internal.board.Area;
import dev.mcts.go.internal.playout.Playout;
import org.apache.commons.rng.UniformRandomProvider;

/** A playout policy as the engine's rollout. A playout that stops early is scored as the board stands. */
final class GoRollout implements Rollout<Position> {
    /** The last moves of a playout fill the board whoever wins, so RAVE learns only from this share of them. */
    private static final double TRACED_SHARE = 0.6;

    /** A side that gains this many stones for each point of the board has won. */
    private static final double DECISIVE_SHARE = 0.3;

    /** On a small board, fewer are often given up and won back. */
    private static final int LEAST_DECISIVE = 20;

    private final Playout playout;
    private final Area area = new Area();

    GoRollout(Playout playout) {
        this.playout = playout;
    }

    @Override
    public void run(Position leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        leaf.copyTo(playout.board());
        int length = playUntilDecided(leaf, rng.nextLong(), stepsLeft);
        int first = leaf.toMove().player();
        for (int i = 0; i < TRACED_SHARE * length; i++) {
            returns.trace(first ^ (i & 1), Vertex.key(playout.move(i)));
        }
        double score = leaf.score(area.count(playout.board()));
        returns.set(0, GoGame.payoff(score, 0));
        returns.set(1, GoGame.payoff(score, 1));
        if (length == stepsLeft) {
            returns.cutOff();
        }
    }

    /** A lead that is already on the board may be dead stones, and one that the komi cancels is none. */
    private int playUntilDecided(Position leaf, long seed, int limit) {
        int lead = playout.board().blackLead();
        double leadForADraw = -leaf.score(0);
        double margin = Math.max(LEAST_DECISIVE, DECISIVE_SHARE * leaf.size() * leaf.size());
        int leastLead = (int) (Math.min(lead, leadForADraw) - margin);
        int mostLead = (int) (Math.max(lead, leadForADraw) + margin);
        return playout.run(seed, limit, leastLead, mostLead);
    }
}
