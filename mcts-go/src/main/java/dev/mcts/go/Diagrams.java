package dev.mcts.go;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Points;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Boards from stones that are placed rather than played, and boards as text. */
final class Diagrams {
    private static final String SYMBOLS = ".XO";

    private Diagrams() {}

    static Board emptyBoard(int size) {
        if (size < Position.MIN_SIZE || size > Position.MAX_SIZE) {
            throw new IllegalArgumentException("size must be from 2 to 19, but was " + size);
        }
        return new Board(size);
    }

    static Board setUp(int size, Collection<Vertex> black, Collection<Vertex> white, Color toMove) {
        Board board = emptyBoard(size);
        black.forEach(vertex -> place(board, Codes.BLACK, vertex));
        white.forEach(vertex -> place(board, Codes.WHITE, vertex));
        board.giveTurn(toMove.code());
        return board;
    }

    /** Returns a board without some stones. It depends on the other stones alone, down to the order of its empty points. */
    static Board without(Board board, Set<Vertex> stones) {
        Board rest = emptyBoard(board.size());
        for (int point = 0; point < Points.COUNT; point++) {
            if (board.isOnBoard(point)
                    && board.color(point) != Codes.EMPTY
                    && !stones.contains(Vertex.ofPoint(point))) {
                place(rest, board.color(point), Vertex.ofPoint(point));
            }
        }
        rest.giveTurn(board.toMove());
        return rest;
    }

    // If every chain has a liberty in the end, so has every part of it on the way, in any order.
    private static void place(Board board, int color, Vertex vertex) {
        int point = vertex.point();
        if (!board.isOnBoard(point)) {
            throw new IllegalArgumentException(vertex + " is not a point of a board of size " + board.size());
        } else if (board.color(point) != Codes.EMPTY) {
            throw new IllegalArgumentException(vertex + " is given two stones");
        } else if (!Codes.isLegal(board.code(point), color) || Codes.captures(board.code(point), color)) {
            throw new IllegalArgumentException("the stone at " + vertex + " leaves a chain without liberties");
        }
        board.giveTurn(color);
        board.play(point);
    }

    static Board parse(String diagram) {
        List<String> rows = diagram.lines()
                .map(row -> row.replaceAll("\\s", ""))
                .filter(row -> !row.isEmpty())
                .toList();
        int size = rows.size();
        Board board = emptyBoard(size);
        for (int row = 0; row < size; row++) {
            String symbols = rows.get(size - 1 - row);
            if (symbols.length() != size || !symbols.matches("[.XO]*")) {
                throw new IllegalArgumentException(
                        "each row must be " + size + " of X, O and '.', but one was \"" + symbols + "\"");
            }
            for (int column = 0; column < size; column++) {
                int color = SYMBOLS.indexOf(symbols.charAt(column));
                if (color != Codes.EMPTY) {
                    place(board, color, Vertex.at(column, row));
                }
            }
        }
        board.giveTurn(Codes.BLACK);
        return board;
    }

    static String format(Board board) {
        StringBuilder text = new StringBuilder("  ");
        for (int column = 0; column < board.size(); column++) {
            text.append(' ').append(Vertex.COLUMNS.charAt(column));
        }
        for (int row = board.size() - 1; row >= 0; row--) {
            text.append(String.format(Locale.ROOT, "\n%2d", row + 1));
            for (int column = 0; column < board.size(); column++) {
                text.append(' ').append(SYMBOLS.charAt(board.color(Points.at(column, row))));
            }
        }
        return text.toString();
    }
}
