package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;

/** The highest of the rewards seen, and a uniform sample of them. */
final class RewardSample {
    private final double[] sample = new double[63];
    private double best = Double.NEGATIVE_INFINITY;
    private long seen;

    void add(double reward) {
        best = Math.max(best, reward);
        long slot = seen < sample.length ? seen : (StratifiedDraws.mix(seen) >>> 1) % (seen + 1);
        if (slot < sample.length) {
            sample[(int) slot] = reward;
        }
        seen++;
    }

    double best() {
        return best;
    }

    /** Needs at least one reward. */
    double median() {
        double[] sorted = Arrays.copyOf(sample, (int) Math.min(seen, sample.length));
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }
}
