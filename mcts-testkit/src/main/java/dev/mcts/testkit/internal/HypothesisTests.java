package dev.mcts.testkit.internal;

import java.util.Arrays;
import java.util.Locale;

/** One-sided tests that reject a true claim about once in a thousand times. */
public final class HypothesisTests {
    private static final double FALSE_ALARM = 0.001;
    /** The normal distribution's quantile for that chance. */
    private static final double Z = 3.090232;

    private static final double ROUNDING = 1e-12;

    private HypothesisTests() {}

    /** Returns the fewest successes that do not refute a chance of {@code share}, by the exact binomial tail. */
    public static int successesNeeded(int trials, double share) {
        if (!(0 < share && share <= 1)) {
            throw new IllegalArgumentException("share must be above 0 and at most 1, but was " + share);
        } else if (share == 1) {
            return trials;
        }
        // In logarithms, since the first terms underflow.
        double logTerm = trials * StrictMath.log1p(-share);
        double tail = StrictMath.exp(logTerm);
        int successes = 0;
        while (tail < FALSE_ALARM) {
            logTerm += StrictMath.log((trials - successes) * share / ((successes + 1) * (1 - share)));
            tail += StrictMath.exp(logTerm);
            successes++;
        }
        if (successes == 0) {
            throw new IllegalArgumentException(
                    trials + " seeds could never refute a share of " + share + ". Ask for more with withSeeds.");
        }
        return successes;
    }

    /** Throws an {@link AssertionError} if Student's t test refutes that the results' mean is at least the claim. */
    public static void checkMean(double[] results, double claim, String quantity) {
        int count = results.length;
        double mean = Arrays.stream(results).sum() / count;
        double squares =
                Arrays.stream(results).map(x -> (x - mean) * (x - mean)).sum();
        double margin = studentQuantile(count - 1) * Math.sqrt(squares / (count - 1) / count);
        if (!(mean + margin >= claim - ROUNDING * Math.abs(claim))) {
            throw new AssertionError(String.format(
                    Locale.ROOT,
                    "Expected a mean %s of at least %s, but %d episodes gave %.6g, and sampling error explains no"
                            + " more than %.3g.",
                    quantity,
                    claim,
                    count,
                    mean,
                    margin));
        }
    }

    /** The Cornish-Fisher expansion, which is within 0.5% from 9 degrees of freedom on. */
    static double studentQuantile(int degrees) {
        double z2 = Z * Z;
        double first = Z * (z2 + 1) / 4;
        double second = Z * ((5 * z2 + 16) * z2 + 3) / 96;
        double third = Z * (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384;
        return Z + (first + (second + third / degrees) / degrees) / degrees;
    }
}
