package dev.mcts.examples.problems;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reversi as a game's own code tends to look: one object that moves change, with no {@code equals} and no knowledge of
 * the library. A side that cannot move is skipped, so the other may move twice in a row.
 */
public final class ReversiBoard {
    /** The two sides. Black begins. */
    public enum Disc {
        BLACK,
        WHITE;

        public Disc opposite() {
            return this == BLACK ? WHITE : BLACK;
        }
    }

    /** A square, counted from 0 at the top left, which prints as a1. */
    public record Square(int column, int row) {
        @Override
        public String toString() {
            return (char) ('a' + column) + Integer.toString(row + 1);
        }
    }

    private static final int SIZE = 8;
    /** An empty border stops every line, so nothing tests for the edge. */
    private static final int WIDTH = SIZE + 2;

    private static final int[] DIRECTIONS = {-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1};

    private final @Nullable Disc[] cells;
    private Disc turn;
    private boolean over;

    public ReversiBoard() {
        cells = new Disc[WIDTH * WIDTH];
        cells[cell(3, 3)] = Disc.WHITE;
        cells[cell(4, 4)] = Disc.WHITE;
        cells[cell(3, 4)] = Disc.BLACK;
        cells[cell(4, 3)] = Disc.BLACK;
        turn = Disc.BLACK;
    }

    public ReversiBoard(ReversiBoard original) {
        cells = original.cells.clone();
        turn = original.turn;
        over = original.over;
    }

    public Disc turn() {
        return turn;
    }

    public boolean isOver() {
        return over;
    }

    public int count(Disc side) {
        int count = 0;
        for (Disc disc : cells) {
            count += disc == side ? 1 : 0;
        }
        return count;
    }

    public List<Square> legalMoves() {
        List<Square> moves = new ArrayList<>();
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (isLegal(cell(column, row), turn)) {
                    moves.add(new Square(column, row));
                }
            }
        }
        return moves;
    }

    /**
     * Places a disc for the side to move, and flips those that it encloses.
     *
     * @throws IllegalArgumentException if the move is not legal
     */
    public void place(Square square) {
        int cell = cell(square.column(), square.row());
        if (!isLegal(cell, turn)) {
            throw new IllegalArgumentException(turn + " cannot play " + square + " on\n" + this);
        }
        cells[cell] = turn;
        for (int direction : DIRECTIONS) {
            for (int distance = enclosed(cell, direction, turn); distance > 0; distance--) {
                cells[cell + distance * direction] = turn;
            }
        }
        if (canMove(turn.opposite())) {
            turn = turn.opposite();
        } else {
            over = !canMove(turn);
        }
    }

    @Override
    public String toString() {
        StringBuilder diagram = new StringBuilder("  a b c d e f g h");
        for (int row = 0; row < SIZE; row++) {
            diagram.append('\n').append(row + 1);
            for (int column = 0; column < SIZE; column++) {
                Disc disc = cells[cell(column, row)];
                diagram.append(disc == null ? " ." : disc == Disc.BLACK ? " X" : " O");
            }
        }
        return diagram.toString();
    }

    private boolean canMove(Disc side) {
        for (int square = 0; square < SIZE * SIZE; square++) {
            if (isLegal(cell(square % SIZE, square / SIZE), side)) {
                return true;
            }
        }
        return false;
    }

    private boolean isLegal(int cell, Disc side) {
        if (cells[cell] == null) {
            for (int direction : DIRECTIONS) {
                if (enclosed(cell, direction, side) > 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns how many of the opponent's discs lie in a row between a cell and one of the side's own. */
    private int enclosed(int cell, int direction, Disc side) {
        Disc opponent = side.opposite();
        int count = 0;
        int next = cell + direction;
        for (; cells[next] == opponent; next += direction) {
            count++;
        }
        return cells[next] == side ? count : 0;
    }

    private static int cell(int column, int row) {
        return (row + 1) * WIDTH + column + 1;
    }
}
