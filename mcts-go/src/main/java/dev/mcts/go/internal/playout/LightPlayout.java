package dev.mcts.go.internal.playout;

import dev.mcts.go.internal.board.Codes;

/** Plays uniformly among the legal moves that fill no own eye. */
public final class LightPlayout extends UniformPlayout {
    @Override
    boolean accepts(int point) {
        return Codes.fillsNoEye(board.code(point), board.toMove());
    }

    @Override
    int choose() {
        return draw();
    }
}
