package dev.mcts.core.internal.minimax;

/**
 * One thread's measure of how far an evaluator's values move when the search looks one move further. The size of that
 * swing is the unit of exploration, so an evaluator may have any scale. Its direction is the worth of having the move,
 * which most evaluators leave out: lines of odd and even length could then not be compared.
 */
public final class Swings {
    /** The means follow about so many swings, since a game's phases differ. */
    private static final int MEMORY = 1_000;
    /** A move passes the turn on, so having it is worth half a swing. A little less plays better. */
    private static final double TEMPO = 0.375;

    private int count;
    // Halves, which cannot overflow.
    private double size;
    private double ofMover;
    private double ofOthers;
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;

    /** Returns the mean size of a swing. */
    double size() {
        return 2 * size;
    }

    /** Returns an estimate with the worth of the move added. It stays among the estimates seen, and so below a win. */
    double withTempo(double estimate, boolean hasMove) {
        if (estimate < lowest) {
            lowest = estimate;
        }
        if (estimate > highest) {
            highest = estimate;
        }
        double moved = estimate + tempo(hasMove);
        return moved < lowest ? lowest : moved > highest ? highest : moved;
    }

    /**
     * Learns from a state that has been expanded.
     *
     * @param before each player's value of the state, tempo included
     * @param after each player's plain estimate after the mover's best action
     */
    void learn(int mover, double[] before, double[] after) {
        count = Math.min(count + 1, MEMORY);
        double others = 0;
        for (int player = 0; player < before.length; player++) {
            others += player == mover ? 0 : halfSwing(before[player], after[player], false) / (before.length - 1);
        }
        double own = halfSwing(before[mover], after[mover], true);
        size += Math.abs(own) / count - size / count;
        if (before.length > 1) {
            ofMover += own / count - ofMover / count;
            ofOthers += others / count - ofOthers / count;
        }
    }

    void forget() {
        count = 0;
        size = 0;
        ofMover = 0;
        ofOthers = 0;
        lowest = Double.POSITIVE_INFINITY;
        highest = Double.NEGATIVE_INFINITY;
    }

    private double halfSwing(double before, double after, boolean hasMove) {
        return after / 2 - before / 2 + tempo(hasMove) / 2;
    }

    private double tempo(boolean hasMove) {
        return 2 * TEMPO * (hasMove ? ofMover : ofOthers);
    }
}
