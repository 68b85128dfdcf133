package dev.mcts.continuous.internal.math;

import dev.mcts.api.ModelException;

/** The lowest and highest return seen, which makes exploration independent of the unit of rewards. */
public final class ReturnRange {
    /** Leaves room for sums over any number of visits, times any level weight. */
    public static final double GREATEST_RETURN = 1e200;

    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;

    /**
     * Widens the range to hold a return of a simulation from {@code root}.
     *
     * @throws ModelException if sums of such returns could overflow
     */
    public void include(double value, Object root) {
        if (!(value >= lowest && value <= highest)) {
            widen(value, root);
        }
    }

    /** Returns the width, or 1 while all returns are equal and any positive width would act alike. */
    public double width() {
        return highest > lowest ? highest - lowest : 1;
    }

    private void widen(double value, Object root) {
        if (!(Math.abs(value) <= GREATEST_RETURN)) {
            throw new ModelException("A simulation from " + root + " had the return " + value + ", but the limit is "
                    + GREATEST_RETURN + " either way.\nScale the rewards of step, or the payoffs, down.");
        }
        lowest = Math.min(lowest, value);
        highest = Math.max(highest, value);
    }
}
