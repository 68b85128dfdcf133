package dev.mcts.proofnumber;

import dev.mcts.api.Game;
import java.util.List;
import java.util.stream.IntStream;

/** Four in a row on a board of any small size. Columns count from 1. */
class ConnectFour implements Game<ConnectFour.Board, Integer> {
    static final Board EMPTY = new Board(0, 0);

    /** One bit a cell, column by column, with a spare bit above each column. */
    record Board(long moved, long waiting) {}

    private final int width;
    private final int height;

    ConnectFour(int width, int height) {
        this.width = width;
        this.height = height;
    }

    Board after(String columns) {
        return after(EMPTY, columns.chars().mapToObj(digit -> digit - '0').toList());
    }

    Board after(Board start, List<Integer> columns) {
        Board board = start;
        for (int column : columns) {
            board = next(board, column);
        }
        return board;
    }

    /** Unique, since adding the occupied cells to one side's marks the height of each column. */
    static long key(Board board) {
        return board.moved + (board.moved | board.waiting);
    }

    @Override
    public int player(Board board) {
        return Long.bitCount(board.moved | board.waiting) % 2;
    }

    @Override
    public List<Integer> actions(Board board) {
        return IntStream.rangeClosed(1, width)
                .filter(column -> discs(board, column) < height)
                .boxed()
                .toList();
    }

    @Override
    public Board next(Board board, Integer column) {
        return new Board(board.waiting | 1L << ((column - 1) * (height + 1) + discs(board, column)), board.moved);
    }

    @Override
    public boolean isTerminal(Board board) {
        return isWon(board) || Long.bitCount(board.moved | board.waiting) == width * height;
    }

    @Override
    public double payoff(Board board, int player) {
        return isWon(board) && player != player(board) ? 1 : 0;
    }

    boolean isWon(Board board) {
        for (int step : new int[] {1, height, height + 1, height + 2}) {
            long pairs = board.moved & board.moved >>> step;
            if ((pairs & pairs >>> (2 * step)) != 0) {
                return true;
            }
        }
        return false;
    }

    private int discs(Board board, int column) {
        return Long.numberOfTrailingZeros(~((board.moved | board.waiting) >>> ((column - 1) * (height + 1))));
    }
}
