package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Points.PASS;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.MogoPatterns;
import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.board.Shapes;
import dev.mcts.go.internal.board.Tactics;

/** The rules that answer a stone just played. Each returns one of its playable moves at random, or a pass for none. */
final class Replies {
    private final Board board;
    private final Dice dice;
    private final Shapes shapes = new Shapes();
    private final PointSet moves = new PointSet();

    Replies(Board board, Dice dice) {
        this.board = board;
        this.dice = dice;
    }

    boolean isPlayable(int point) {
        return shapes.isPlayable(board, point);
    }

    /** Returns whether a move on an empty point is legal, and neither fills an own eye nor is any self-atari. */
    boolean isSafe(int point) {
        return Codes.fillsNoSafeEye(board.code(point), board.toMove())
                && point != board.ko()
                && !Tactics.isSelfAtari(board, point);
    }

    /** Saves a chain that the last move put in atari, by a capture or by extending. */
    int rescue() {
        Tactics.findRescues(board, moves);
        return dice.pointOf(moves);
    }

    /** Captures the last move. */
    int take() {
        int chain = board.chain(board.last());
        return board.isInAtari(chain) && board.lastLiberty(chain) != board.ko() ? board.lastLiberty(chain) : PASS;
    }

    /** Takes the vital point of an eye space that the last move closed. */
    int nakade() {
        moves.clear();
        int last = board.last();
        for (int sides = Shapes.sidesWithNakade(board, last, board.toMove()); sides != 0; sides &= sides - 1) {
            int vital = shapes.vitalPoint(board, Points.first(last, sides), board.toMove());
            if (vital != PASS) {
                moves.add(vital);
            }
        }
        return dice.pointOf(moves);
    }

    /** Plays a MoGo pattern next to the last move, but no self-atari. */
    int pattern() {
        int last = board.last();
        int mover = board.toMove();
        int matches = 0;
        for (int direction = 0; direction < 8; direction++) {
            matches |= MogoPatterns.match(board.code(Points.around(last, direction)), mover) << direction;
        }
        matches &= Codes.emptyDirections(board.code(last));
        while (matches != 0) {
            int direction = dice.bitOf(matches);
            int point = Points.around(last, direction);
            if (isSafe(point)) {
                return point;
            }
            matches ^= 1 << direction;
        }
        return PASS;
    }
}
