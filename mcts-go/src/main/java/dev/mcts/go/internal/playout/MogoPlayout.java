package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Codes.ALL_SIDES;
import static dev.mcts.go.internal.board.Points.PASS;

import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Tactics;

/**
 * Plays the first of these that has a move: rescue from a new atari, capture of the last move, nakade, a pattern next
 * to the last move, any capture, any playable move.
 */
public final class MogoPlayout extends UniformPlayout {
    private final Replies replies = new Replies(board, dice);

    /** The last liberties of all chains in atari, and points that were such until lately. */
    private final PointSet ataris = new PointSet();

    @Override
    void start() {
        ataris.clear();
        for (int i = 0; i < board.emptyCount(); i++) {
            if ((board.code(board.empty(i)) & ALL_SIDES) != 0) {
                ataris.add(board.empty(i));
            }
        }
    }

    @Override
    void played() {
        for (int i = 0; i < board.atariChangeCount(); i++) {
            ataris.add(board.atariChange(i));
        }
    }

    @Override
    boolean accepts(int point) {
        return replies.isPlayable(point);
    }

    @Override
    int choose() {
        int move;
        if (board.last() != PASS
                && ((move = replies.rescue()) != PASS
                        || (move = replies.take()) != PASS
                        || (move = replies.nakade()) != PASS
                        || (move = replies.pattern()) != PASS)) {
            return move;
        }
        return (move = capture()) != PASS ? move : corrected(draw());
    }

    private int capture() {
        int chosen = PASS;
        int found = 0;
        for (int i = ataris.size() - 1; i >= 0; i--) {
            int point = ataris.get(i);
            int code = board.code(point);
            if ((code & ALL_SIDES) == 0) {
                ataris.removeAt(i);
            } else if (Codes.captures(code, board.toMove()) && point != board.ko() && dice.below(++found) == 0) {
                chosen = point;
            }
        }
        return chosen;
    }

    /** Turns a self-atari of several stones into a move on the liberty that it would leave, if that is none. */
    private int corrected(int move) {
        if (move == PASS || !Tactics.isSelfAtariOfSeveral(board, move)) {
            return move;
        }
        int other = Tactics.libertyLeftBy(board, move);
        return replies.isSafe(other) ? other : move;
    }
}
