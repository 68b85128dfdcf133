package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Points.PASS;

/**
 * Nearly always answers an atari or a nakade shape by rule, and otherwise draws. It has no rule for chains with two
 * liberties, which costs time and loses games.
 */
public final class HybridPlayout extends CrazyPlayout {
    private static final double OBEDIENCE = 0.9;

    private final Replies replies = new Replies(board, dice);

    public HybridPlayout(PlayoutWeights weights) {
        super(weights);
    }

    @Override
    int forced() {
        if (board.last() == PASS) {
            return PASS;
        }
        int move = dice.pointOf(rescues);
        if (obeys(move)) {
            return move;
        }
        move = replies.take();
        if (obeys(move)) {
            return move;
        }
        move = replies.nakade();
        return obeys(move) ? move : PASS;
    }

    private boolean obeys(int reply) {
        return reply != PASS && dice.chance(OBEDIENCE);
    }
}
