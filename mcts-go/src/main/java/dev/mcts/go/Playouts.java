package dev.mcts.go;

import dev.mcts.core.spi.Rollout;
import dev.mcts.go.internal.playout.LightPlayout;
import dev.mcts.go.internal.playout.MogoPlayout;

/**
 * How a simulation plays on to the end of the game. No policy fills an own eye. Later releases may add policies, so
 * give a {@code switch} on this a default.
 */
public enum Playouts {
    /** Uniformly random moves: the fastest policy, and the weakest. */
    LIGHT,
    /** MoGo's rules, which always answer an atari, a nakade shape or a 3x3 pattern next to the last move. */
    MOGO;

    /** Returns a rollout for one thread. It traces moves for RAVE, and allocates nothing once warm. */
    public Rollout<Position> newRollout() {
        return new GoRollout(
                switch (this) {
                    case LIGHT -> new LightPlayout();
                    case MOGO -> new MogoPlayout();
                });
    }
}
