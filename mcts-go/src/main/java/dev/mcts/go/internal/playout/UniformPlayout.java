package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Points.PASS;

/** A policy that can draw uniformly among the moves that it accepts. */
abstract class UniformPlayout extends Playout {
    /** Returns whether the policy may play an empty point, ko aside. */
    abstract boolean accepts(int point);

    /** Draws without replacement: scanning on from one random place would favour the points after a rejected one. */
    final int draw() {
        for (int left = board.emptyCount(); left > 0; left--) {
            int index = dice.below(left);
            int point = board.empty(index);
            if (accepts(point) && point != board.ko()) {
                return point;
            }
            board.swapEmpties(index, left - 1);
        }
        return PASS;
    }
}
