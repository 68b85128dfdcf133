package dev.mcts.go;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.History;
import dev.mcts.go.internal.board.Points;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A board with the moves that led to it from a start. Nothing writes to either board once it is here, and the final
 * fields publish them safely to other threads.
 */
record Line(Board start, Board board, History history, int blackCaptures, int whiteCaptures) {
    static Line startingAt(Board board) {
        return new Line(board, board, History.startingAt(board), 0, 0);
    }

    /** Returns this line continued by moves of either colour, with no regard to ko or suicide. */
    Line then(List<Move> moves) {
        Board next = board.copy();
        History longer = history;
        int byBlack = blackCaptures;
        int byWhite = whiteCaptures;
        for (Move move : moves) {
            int color = move.color().code();
            int point = move.vertex().point();
            int gain;
            if (next.isOnBoard(point) && next.color(point) == Codes.EMPTY && !Codes.isLegal(next.code(point), color)) {
                Set<Vertex> lost = chainThrough(next, point, color);
                next = Diagrams.without(next, lost);
                next.giveTurn(Codes.opponent(color));
                gain = -lost.size();
            } else {
                play(next, color, point);
                gain = next.capturedCount();
            }
            longer = longer.then(point, next);
            byBlack += Math.max(0, move.color() == Color.BLACK ? gain : -gain);
            byWhite += Math.max(0, move.color() == Color.WHITE ? gain : -gain);
        }
        return new Line(start, next, longer, byBlack, byWhite);
    }

    private static Set<Vertex> chainThrough(Board board, int point, int color) {
        Set<Vertex> stones = new HashSet<>(Set.of(Vertex.ofPoint(point)));
        for (int sides = Codes.sides(board.code(point), color); sides != 0; sides &= sides - 1) {
            int stone = Points.first(point, sides);
            while (stones.add(Vertex.ofPoint(stone))) {
                stone = board.nextStone(stone);
            }
        }
        return stones;
    }

    /** Returns how many more stones Black has put on the board than White, which is area less territory. */
    int leadInStonesPlayed() {
        return board.blackLead() - blackCaptures + whiteCaptures;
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
