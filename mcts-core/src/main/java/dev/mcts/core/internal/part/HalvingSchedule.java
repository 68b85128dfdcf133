package dev.mcts.core.internal.part;

/**
 * Sequential halving as a sequence of rounds. In round {@code r}, counted from 0, the best so many of the actions that
 * have {@code r} visits get one more.
 */
final class HalvingSchedule {
    private final long budget;
    private final int phases;
    private int width;
    private long roundsLeftInPhase;
    private long round;
    private long roundEnd;

    HalvingSchedule(int actions, long budget) {
        this.budget = budget;
        phases = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(actions - 1));
        width = actions;
        roundsLeftInPhase = roundsPerPhase();
        roundEnd = width;
    }

    /** Returns the round of a simulation, counted from 0. No call may ask about an earlier round than the last did. */
    long roundOf(long simulation) {
        while (simulation >= roundEnd) {
            if (--roundsLeftInPhase == 0) {
                width = Math.max(Math.min(2, width), width / 2);
                roundsLeftInPhase = roundsPerPhase();
            }
            round++;
            roundEnd += width;
        }
        return round;
    }

    /** Returns how many simulations its round has left, this one included. */
    int leftInRound(long simulation) {
        roundOf(simulation);
        return (int) (roundEnd - simulation);
    }

    private long roundsPerPhase() {
        return Math.max(1, budget / ((long) phases * width));
    }
}
