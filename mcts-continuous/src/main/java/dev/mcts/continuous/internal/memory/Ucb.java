package dev.mcts.continuous.internal.memory;

import dev.mcts.core.spi.PortableMath;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Picks the highest {@code mean + weight * sqrt(ln N / n)}. Untried actions come first, and ties fall at random, which
 * is the only source of random play in a memory's simulations.
 */
final class Ucb {
    private final UniformRandomProvider rng;
    private double bestMean;
    private boolean explored;

    Ucb(UniformRandomProvider rng) {
        this.rng = rng;
    }

    /** Returns {@code sqrt(ln N)}, or 0 up to a count of 1. */
    static double bonus(double totalCount) {
        return Math.sqrt(PortableMath.log(totalCount));
    }

    /** Returns the index of a legal action, given the weighted bonus of an action whose count is 1. */
    int choose(ActionTotals estimate, double bonusOfOneVisit) {
        double highestMean = Double.NEGATIVE_INFINITY;
        double highestScore = Double.NEGATIVE_INFINITY;
        int chosen = 0;
        int ties = 0;
        int greedy = 0;
        for (int index = 0; index < estimate.size(); index++) {
            int id = estimate.id(index);
            double score = Double.POSITIVE_INFINITY;
            if (estimate.count(id) > 0) {
                double inverse = 1 / estimate.count(id);
                double mean = estimate.sum(id) * inverse;
                greedy = mean > highestMean ? index : greedy;
                highestMean = Math.max(highestMean, mean);
                score = mean + bonusOfOneVisit * Math.sqrt(inverse);
            }
            if (score > highestScore) {
                highestScore = score;
                chosen = index;
                ties = 1;
            } else if (score == highestScore && rng.nextInt(++ties) == 0) {
                chosen = index;
            }
        }
        bestMean = highestMean;
        explored = chosen != greedy;
        return chosen;
    }

    /** Returns whether the last choice passed over the first action with the highest mean. */
    boolean explored() {
        return explored;
    }

    /** Returns the highest mean that the last choice saw, or negative infinity if no action was tried. */
    double bestMean() {
        return bestMean;
    }
}
