package dev.mcts.examples.problems;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A position of Connect Four. Sets of cells are {@code long}s with a byte for each column, lowest cell in the lowest
 * bit. The two spare bits of each byte stay empty, so no line wraps from one column into the next.
 *
 * @param own the discs of the player to move
 * @param taken the discs of both players
 * @param won whether the last disc made four in a row
 */
public record ConnectFourBoard(long own, long taken, boolean won) {
    public static final int COLUMNS = 7;
    public static final int ROWS = 6;
    public static final ConnectFourBoard EMPTY = new ConnectFourBoard(0, 0, false);

    private static final long BOTTOM_ROW = 0x01_01_01_01_01_01_01L;
    /** Every cell of the board. */
    public static final long FULL = BOTTOM_ROW * 0b111111;

    /** Returns the board after the player to move drops a disc in an open column, from 1 to 7. */
    public ConnectFourBoard drop(int column) {
        long disc = landingCell(taken, column);
        return new ConnectFourBoard(own ^ taken, taken | disc, hasFour(own | disc));
    }

    /** Returns the player to move: 0 began the game. */
    public int player() {
        return Long.bitCount(taken) & 1;
    }

    public boolean isOver() {
        return won || taken == FULL;
    }

    /** Returns the open columns as seven bits, column 1 in the lowest. */
    int openColumns() {
        long freeTops = (~taken >>> (ROWS - 1)) & BOTTOM_ROW;
        // The product gathers the lowest bit of every byte in the top byte.
        return (int) ((freeTops * 0x01_02_04_08_10_20_40_80L) >>> 56);
    }

    /** Returns a number that no other position has. */
    public long key() {
        return own | (taken + BOTTOM_ROW);
    }

    /** Returns the cell where a disc would land in a column, or no cell if it is full. */
    public static long landingCell(long taken, int column) {
        return (taken + BOTTOM_ROW) & (0b111111L << (8 * (column - 1)));
    }

    /** Returns the landing cell of a uniformly random open column. There must be one. */
    public static long randomLandingCell(long taken, UniformRandomProvider rng) {
        long cell;
        do {
            int column = 1 + (int) (((rng.nextLong() >>> 32) * COLUMNS) >>> 32);
            cell = landingCell(taken, column);
        } while (cell == 0);
        return cell;
    }

    public static boolean hasFour(long discs) {
        return (fours(discs, 1) | fours(discs, 7) | fours(discs, 8) | fours(discs, 9)) != 0;
    }

    /** Returns the cells that begin four in a row, where neighbours are {@code stride} bits apart. */
    private static long fours(long discs, int stride) {
        long pairs = discs & (discs >>> stride);
        return pairs & (pairs >>> (2 * stride));
    }

    /** Draws the board, with X for the player who began. */
    @Override
    public String toString() {
        long first = player() == 0 ? own : own ^ taken;
        StringBuilder text = new StringBuilder();
        for (int row = ROWS - 1; row >= 0; row--) {
            for (int column = 0; column < COLUMNS; column++) {
                long cell = 1L << (8 * column + row);
                text.append(' ').append((taken & cell) == 0 ? '.' : (first & cell) == 0 ? 'O' : 'X');
            }
            text.append('\n');
        }
        return text.append(" 1 2 3 4 5 6 7").toString();
    }
}
