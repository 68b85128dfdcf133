package dev.mcts.go;

import dev.mcts.core.spi.Rollout;
import dev.mcts.go.internal.playout.CrazyPlayout;
import dev.mcts.go.internal.playout.HybridPlayout;
import dev.mcts.go.internal.playout.LightPlayout;
import dev.mcts.go.internal.playout.MogoPlayout;
import java.util.function.Supplier;

/**
 * How a simulation plays on until the game is decided. No policy fills an own eye. Later releases may add policies, so
 * give a {@code switch} on this a default.
 */
public enum Playouts {
    /** Uniformly random moves: the fastest policy, and the weakest. */
    LIGHT,
    /** MoGo's rules, which always answer an atari, a nakade shape or a 3x3 pattern next to the last move. */
    MOGO,
    /** Crazy Stone's way: every move is drawn by its learned {@link Weights}, with a bias to contact and off the edge. */
    CRAZY,
    /** A rule that answers an atari or a nakade shape most of the time, and otherwise {@link #CRAZY}. */
    HYBRID;

    /**
     * Returns a rollout for one thread, with the standard weights if the policy uses any. It stops once a side has gained
     * a decisive number of stones, traces the earlier moves for RAVE, and allocates nothing once warm.
     */
    public Rollout<Position> newRollout() {
        return newRollout(Weights::standard);
    }

    Rollout<Position> newRollout(Supplier<Weights> weights) {
        return new GoRollout(
                switch (this) {
                    case LIGHT -> new LightPlayout();
                    case MOGO -> new MogoPlayout();
                    case CRAZY -> new CrazyPlayout(weights.get().playoutInTurn());
                    case HYBRID -> new HybridPlayout(weights.get().playoutInTurn());
                });
    }
}
