package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Points.PASS;

import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Tactics;

/**
 * Answers an atari or a nakade shape by rule, most of the time, and otherwise draws. Rules that capture the last move,
 * read ladders or fight for a second liberty win too few games to pay for their time, so it has none.
 */
public final class HybridPlayout extends CrazyPlayout {
    private static final double OBEDIENCE = 0.9;

    /** A single stone is often better given up. */
    private static final double OBEDIENCE_FOR_ONE_STONE = 0.5;

    /** Most nakade shapes are left by a capture, and looking for the others would take an eighth of a playout. */
    private static final int SMALLEST_NAKADE = 3;

    private final Replies replies = new Replies(board, dice);

    public HybridPlayout(PlayoutWeights weights) {
        super(weights);
    }

    @Override
    int forced() {
        int move = rescues.size() == 0 ? PASS : rescue();
        return move == PASS && board.capturedCount() >= SMALLEST_NAKADE ? sometimes(replies.nakade(), OBEDIENCE) : move;
    }

    /** Prefers a capture to an extension. */
    private int rescue() {
        for (int i = 0; i < rescues.size(); i++) {
            if (Codes.captures(board.code(rescues.get(i)), board.toMove())) {
                return sometimes(rescues.get(i), OBEDIENCE);
            }
        }
        int extension = dice.pointOf(rescues);
        int stones = Tactics.stonesOn(board, extension, Codes.sidesInAtari(board.code(extension), board.toMove()));
        return sometimes(extension, stones == 1 ? OBEDIENCE_FOR_ONE_STONE : OBEDIENCE);
    }

    private int sometimes(int move, double probability) {
        return move != PASS && dice.chance(probability) ? move : PASS;
    }
}
