package dev.mcts.go;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.History;
import dev.mcts.go.internal.board.Points;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A board with the moves that led to it from a start. Nothing writes to either board once it is here, and the final
 * fields publish them safely to other threads.
 */
record Line(Board start, Board board, History history, int blackCaptures, int whiteCaptures) {
    static Line startingAt(Board board) {
        return new Line(board, board, History.startingAt(board), 0, 0);
    }

    /** Returns this line continued by moves of either colour, with no regard to ko. */
    Line then(List<Move> moves) {
        Board next = board.copy();
        History longer = history;
        int byBlack = blackCaptures;
        int byWhite = whiteCaptures;
        for (Move move : moves) {
            play(next, move.color().code(), move.vertex().point());
            longer = longer.then(next);
            byBlack += move.color() == Color.BLACK ? next.capturedCount() : 0;
            byWhite += move.color() == Color.WHITE ? next.capturedCount() : 0;
        }
        return new Line(start, next, longer, byBlack, byWhite);
    }

    Line withTurn(Color color) {
        Board next = board.copy();
        next.giveTurn(color.code());
        return new Line(history.previous() == null ? next : start, next, history, blackCaptures, whiteCaptures);
    }

    List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (History entry = history; entry.previous() != null; entry = entry.previous()) {
            moves.add(new Move(Color.ofCode(entry.color()), Vertex.ofPoint(entry.point())));
        }
        Collections.reverse(moves);
        return moves;
    }

    /** Plays a move of either colour on a board, refusing one that would corrupt it. */
    static void play(Board board, int color, int point) {
        if (point != Points.PASS) {
            if (!board.isOnBoard(point)) {
                throw illegal(color, point, "it is off the board");
            } else if (board.color(point) != Codes.EMPTY) {
                throw illegal(color, point, "the point is occupied");
            } else if (!Codes.isLegal(board.code(point), color)) {
                throw illegal(color, point, "it is suicide");
            }
        }
        if (board.toMove() != color) {
            board.giveTurn(color);
        }
        board.play(point);
    }

    static IllegalArgumentException illegal(int color, int point, String reason) {
        return new IllegalArgumentException(
                (color == Codes.BLACK ? "Black" : "White") + " may not play " + Vertex.ofPoint(point) + ": " + reason);
    }
}
