package dev.mcts.go.gtp;

import java.util.OptionalDouble;

/**
 * One player's time in seconds: main time, then periods in which a number of stones must be played. Japanese byo-yomi
 * has one stone a period, and periods after the current one are never planned for.
 */
final class Clock {
    private static final int FEWEST_MOVES_TO_COME = 15;

    /** The share of the board that is still empty when a game ends. */
    private static final double EMPTY_AT_THE_END = 0.2;

    /** The terms of a game. With {@code countsPeriods}, time_left reports periods in place of stones. */
    record Terms(double main, double period, int stones, boolean countsPeriods) {
        /** Before any time_settings. A time_left then starts a clock with no overtime. */
        static final Terms UNKNOWN = new Terms(Double.POSITIVE_INFINITY, 0, 0, false);

        /** As GTP writes "no time limit". */
        static final Terms NONE = new Terms(0, 1, 0, false);

        boolean hasOvertime() {
            return period > 0 && stones > 0;
        }

        boolean isUnlimited() {
            return period > 0 && stones == 0;
        }
    }

    private final Terms terms;
    private double left;

    /** 0 in main time. */
    private int stonesLeft;

    Clock(Terms terms) {
        this.terms = terms;
        set(terms.main, 0);
    }

    void set(double seconds, int stones) {
        left = seconds;
        stonesLeft = terms.countsPeriods ? Math.min(stones, 1) : stones;
        if (left <= 0 && stonesLeft == 0 && terms.hasOvertime()) {
            startPeriod();
        }
    }

    /** Charges a move. */
    void spend(double seconds) {
        left -= seconds;
        if (!terms.hasOvertime()) {
            return;
        }
        if (stonesLeft == 0 && left <= 0) {
            left += terms.period;
            stonesLeft = terms.stones;
        }
        if (stonesLeft > 0 && --stonesLeft == 0) {
            startPeriod();
        }
    }

    private void startPeriod() {
        left = terms.period;
        stonesLeft = terms.stones;
    }

    /** Returns the seconds for the next move, which may be negative, or nothing if there is no limit. */
    OptionalDouble allowance(int points, int emptyPoints) {
        if (terms.isUnlimited() || left == Double.POSITIVE_INFINITY) {
            return OptionalDouble.empty();
        }
        double movesToCome = Math.max(FEWEST_MOVES_TO_COME, (emptyPoints - EMPTY_AT_THE_END * points) / 2);
        if (!terms.hasOvertime()) {
            return OptionalDouble.of(left / (stonesLeft > 0 ? Math.max(stonesLeft, movesToCome) : movesToCome));
        }
        double perStone = terms.period / terms.stones;
        if (stonesLeft == 0) {
            return OptionalDouble.of(left / movesToCome + perStone);
        }
        // Servers pass a Fischer clock on as overtime, and its reserve is not for one move.
        return OptionalDouble.of(
                Math.min(left / stonesLeft, perStone + Math.max(0, left - terms.period) / movesToCome));
    }
}
