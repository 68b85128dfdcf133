package dev.mcts.benchmarks.games;

import dev.mcts.api.Game;
import java.util.ArrayList;
import java.util.List;

/** Pawns step ahead or diagonally, and capture diagonally. The first to reach the far row, or to take all, wins. */
final class Breakthrough implements Game<Breakthrough.Pawns, Breakthrough.Advance> {
    /** A bit a square, row by row from White's side. */
    record Pawns(long white, long black, boolean whiteMoves) {}

    record Advance(int from, int to) {}

    static final Pawns START = new Pawns(0xffffL, 0xffffL << 48, true);

    private static final long FIRST_ROW = 0xffL;
    private static final long FIRST_COLUMN = 0x0101010101010101L;
    private static final long LAST_COLUMN = FIRST_COLUMN << 7;
    /** A pawn at home guards it, and one far ahead threatens. */
    private static final int[] ROW_POINTS = {13, 10, 11, 12, 14, 18, 26};

    private static final Advance[] ADVANCES = new Advance[64 * 64];

    static {
        for (int code = 0; code < ADVANCES.length; code++) {
            ADVANCES[code] = new Advance(code / 64, code % 64);
        }
    }

    /** Returns the lead in pawns and their progress, between the payoffs. */
    static double estimate(Pawns pawns, int player) {
        int lead = 0;
        for (int row = 0; row < ROW_POINTS.length; row++) {
            lead += ROW_POINTS[row]
                    * (Long.bitCount(pawns.white & (FIRST_ROW << (8 * row)))
                            - Long.bitCount(pawns.black & (FIRST_ROW << (8 * (7 - row)))));
        }
        return (player == 0 ? lead : -lead) / (50.0 + Math.abs(lead));
    }

    @Override
    public int player(Pawns pawns) {
        return pawns.whiteMoves ? 0 : 1;
    }

    @Override
    public List<Advance> actions(Pawns pawns) {
        long own = pawns.whiteMoves ? pawns.white : pawns.black;
        int ahead = pawns.whiteMoves ? 8 : -8;
        List<Advance> advances = new ArrayList<>(32);
        add(advances, own, ahead, ~(pawns.white | pawns.black));
        add(advances, own & ~FIRST_COLUMN, ahead - 1, ~own);
        add(advances, own & ~LAST_COLUMN, ahead + 1, ~own);
        return advances;
    }

    @Override
    public Pawns next(Pawns pawns, Advance advance) {
        long target = 1L << advance.to;
        long both = target | 1L << advance.from;
        return pawns.whiteMoves
                ? new Pawns(pawns.white ^ both, pawns.black & ~target, false)
                : new Pawns(pawns.white & ~target, pawns.black ^ both, true);
    }

    @Override
    public boolean isTerminal(Pawns pawns) {
        return pawns.white >>> 56 != 0 || (pawns.black & FIRST_ROW) != 0 || pawns.white == 0 || pawns.black == 0;
    }

    @Override
    public double payoff(Pawns pawns, int player) {
        return player == player(pawns) ? -1 : 1;
    }

    @Override
    public double minPayoff() {
        return -1;
    }

    @Override
    public double maxPayoff() {
        return 1;
    }

    private static void add(List<Advance> advances, long movers, int offset, long open) {
        for (long targets = Long.rotateLeft(movers, offset) & open; targets != 0; targets &= targets - 1) {
            int to = Long.numberOfTrailingZeros(targets);
            advances.add(ADVANCES[64 * (to - offset) + to]);
        }
    }
}
