package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An {@link OpenLoopPlan} after some generations, which all of a planner's threads work on. Immutable.
 *
 * @param search the number of the search that it belongs to
 * @param axes the shares in one action
 * @param centre the shares that the next generation varies
 * @param average the shares that are played
 * @param steps what the generations have taken
 */
@SuppressWarnings("ArrayRecordComponent") // Drafts are never compared.
record PlanDraft(long search, int axes, double[] centre, double[] average, int generations, long steps) {
    static final PlanDraft NONE = new PlanDraft(-1, 1, new double[0], new double[0], 0, 0);

    /** A plan of n actions is earned by this times n cubed steps, so that a long search sees further. */
    private static final double STEPS_PER_CUBED_LENGTH = 12;

    /** Shares may overshoot by this, so that an end of the space can be held. */
    private static final double OVERSHOOT = 0.05;

    private static final int AVERAGING_BIAS = 3;

    int length() {
        return centre.length / axes;
    }

    /** Returns the first draft of a later search, which starts from the rest of this one. */
    PlanDraft rest(long newSearch, int newAxes, int length) {
        double[] rest = newAxes == axes && average.length > axes
                ? Arrays.copyOfRange(average, axes, average.length)
                : new double[0];
        double[] shares = resized(rest, length * newAxes);
        return new PlanDraft(newSearch, newAxes, shares, shares, 0, 0);
    }

    /**
     * Returns the draft after a generation that varied {@code basis}, which is this one unless another thread came between.
     *
     * @param target where the generation would move the centre, or null if its variations all earned the same
     */
    PlanDraft after(PlanDraft basis, double @Nullable [] target, long moreSteps, boolean mayGrow) {
        long newSteps = steps + moreSteps;
        int longer = length() + 1;
        boolean grows = mayGrow && newSteps > STEPS_PER_CUBED_LENGTH * longer * longer * longer;
        double[] newCentre = resized(centre, centre.length + (grows ? axes : 0));
        double[] newAverage = resized(average, newCentre.length);
        // Moves from one basis point much the same way, and together they could overshoot.
        double trust = 1 / Math.sqrt(1.0 + Math.max(0, generations - basis.generations));
        for (int at = 0; target != null && at < Math.min(target.length, centre.length); at++) {
            double moved = centre[at] + trust * (target[at] - basis.centre[at]);
            newCentre[at] = Math.max(-OVERSHOOT, Math.min(1 + OVERSHOOT, moved));
            newAverage[at] += (newCentre[at] - average[at]) * (AVERAGING_BIAS + 1) / (generations + 1 + AVERAGING_BIAS);
        }
        return new PlanDraft(search, axes, newCentre, newAverage, generations + 1, newSteps);
    }

    /** Cuts or extends a plan. New actions start in the middle of the space. */
    private static double[] resized(double[] shares, int size) {
        double[] resized = Arrays.copyOf(shares, size);
        Arrays.fill(resized, Math.min(shares.length, size), size, 0.5);
        return resized;
    }
}
