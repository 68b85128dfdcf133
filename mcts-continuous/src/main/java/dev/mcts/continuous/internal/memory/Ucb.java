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

    Ucb(UniformRandomProvider rng) {
        this.rng = rng;
    }

    /**
     * Returns the index of a legal action.
     *
     * @param total the sum of the estimate's counts
     * @param effectiveTotal N, to which the counts are scaled
     */
    int choose(Estimate estimate, double total, double effectiveTotal, double weight) {
        double bonusOfOneVisit = effectiveTotal > 1
                ? weight * Math.sqrt(PortableMath.log(effectiveTotal) * (total / effectiveTotal))
                : 0;
        double highestMean = Double.NEGATIVE_INFINITY;
        double highestScore = Double.NEGATIVE_INFINITY;
        int chosen = 0;
        int ties = 0;
        for (int index = 0; index < estimate.size(); index++) {
            int id = estimate.id(index);
            double score = Double.POSITIVE_INFINITY;
            if (estimate.count(id) > 0) {
                double inverse = 1 / estimate.count(id);
                double mean = estimate.sum(id) * inverse;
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
        return chosen;
    }

    /** Returns the highest mean that the last choice saw, or negative infinity if no action was tried. */
    double bestMean() {
        return bestMean;
    }
}
