package dev.mcts.testkit.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compares how often observations occur with their likelihoods. A likelihood may leave out a factor that is free of the
 * states, so the ratio of the two has to be the same in all steps with one action and observation. Where the likelihoods
 * of a step add up to 1, they are chances, and the ratio has to be 1.
 */
final class LikelihoodFit {
    /** Hundreds of shares are compared, and none may fail by chance. */
    private static final double ERRORS = 5.5;

    private static final int LEAST_COUNT = 10;
    private static final double ROUNDING = 1e-6;

    record Count(Object observation, int count, double likelihood) {}

    /** The ratios that one count admits, and that count in words. */
    private record Ratio(double low, double high, String evidence) {}

    private final Map<List<Object>, List<Ratio>> ratios = new HashMap<>();

    /** Takes all the observations that came with one successor. */
    void add(Object state, Object action, Object next, List<Count> counts) {
        int draws = counts.stream().mapToInt(Count::count).sum();
        boolean areChances =
                Math.abs(counts.stream().mapToDouble(Count::likelihood).sum() - 1) < ROUNDING;
        for (Count own : counts) {
            if (own.count < LEAST_COUNT) {
                continue;
            }
            // Wilson's interval.
            double squared = ERRORS * ERRORS;
            double middle = (own.count + squared / 2) / (draws + squared);
            double margin = ERRORS
                    * Math.sqrt((double) own.count * (draws - own.count) / draws + squared / 4)
                    / (draws + squared);
            Ratio ratio = new Ratio(
                    (middle - margin) / own.likelihood,
                    (middle + margin + ROUNDING) / own.likelihood,
                    Text.call("likelihood", state, action, next, own.observation) + " gave " + own.likelihood
                            + ", and step gave that observation " + own.count + " times in " + draws);
            if (areChances && (ratio.low > 1 || ratio.high < 1)) {
                throw new Breach(Law.LIKELIHOOD_FITS, "%s.", ratio.evidence);
            }
            List<Ratio> known = ratios.computeIfAbsent(List.of(action, own.observation), key -> new ArrayList<>());
            for (Ratio other : known) {
                if (ratio.low > other.high || ratio.high < other.low) {
                    throw new Breach(Law.LIKELIHOOD_FITS, "%s, but %s.", ratio.evidence, other.evidence);
                }
            }
            known.add(ratio);
        }
    }
}
