package dev.mcts.core;

import java.util.Arrays;
import java.util.Locale;

/**
 * The mean of independent samples, with its 95% confidence interval by Student's t. Immutable.
 *
 * <p>The interval is too narrow where a rare outcome matters and the samples hold few cases of it.
 */
public final class Estimate {
    private static final double NORMAL_QUANTILE = 1.959964;
    /** The 97.5% quantiles of t for 1 to 4 degrees of freedom, where the series is too far off. */
    private static final double[] FIRST_QUANTILES = {12.7062, 4.3027, 3.1824, 2.7764};

    private final int samples;
    private final double mean;
    private final double standardError;

    private Estimate(int samples, double mean, double standardError) {
        this.samples = samples;
        this.mean = mean;
        this.standardError = standardError;
    }

    /**
     * Returns the estimate from these samples. One sample gives an infinite interval.
     *
     * @throws IllegalArgumentException if there are none, or one is not finite
     */
    public static Estimate of(double... samples) {
        int count = samples.length;
        if (count == 0) {
            throw new IllegalArgumentException("an estimate needs at least 1 sample, but got none");
        }
        for (double sample : samples) {
            if (!Double.isFinite(sample)) {
                throw new IllegalArgumentException("samples must be finite, but one was " + sample);
            }
        }
        // Summing about the first sample keeps equal samples exact, and large ones from cancelling.
        double origin = samples[0];
        double mean = origin + Arrays.stream(samples).map(x -> x - origin).sum() / count;
        double squares =
                Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum();
        return new Estimate(
                count, mean, count == 1 ? Double.POSITIVE_INFINITY : Math.sqrt(squares / (count - 1) / count));
    }

    /** Returns the number of samples. */
    public int samples() {
        return samples;
    }

    /** Returns the mean of the samples. */
    public double mean() {
        return mean;
    }

    /** Returns the standard deviation of the mean. */
    public double standardError() {
        return standardError;
    }

    /** Returns half the width of the 95% interval. */
    public double margin() {
        return quantile(Math.max(1, samples - 1)) * standardError;
    }

    /** Returns the lower end of the 95% interval. */
    public double low() {
        return mean - margin();
    }

    /** Returns the upper end of the 95% interval. */
    public double high() {
        return mean + margin();
    }

    /** Returns the mean and the margin to two digits of the latter, such as {@code 1.6790 +/- 0.0041}. */
    @Override
    public String toString() {
        double margin = margin();
        double resolution = margin > 0 && samples > 1 ? Math.max(margin, Math.abs(mean) * 1e-6) : Math.abs(mean) / 100;
        int decimals = resolution == 0 ? 0 : Math.max(0, 1 - (int) Math.floor(Math.log10(resolution)));
        String number = decimals > 9 ? "%.3e" : "%." + decimals + "f";
        return String.format(Locale.ROOT, number + " +/- " + number, mean, margin);
    }

    private static double quantile(int freedom) {
        if (freedom <= FIRST_QUANTILES.length) {
            return FIRST_QUANTILES[freedom - 1];
        }
        // The Cornish-Fisher series in 1 / freedom, with its coefficients worked out for 97.5%.
        double x = 1.0 / freedom;
        return NORMAL_QUANTILE + x * (2.372271 + x * (2.822499 + x * (2.555850 + x * 1.589534)));
    }
}
