package dev.mcts.benchmarks.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Turns scores into a strength speed-up: the factor by which one thread's time must grow to play as well. The
 * log-odds of the score, which are Elo in other units, are fitted as a line over the doublings of time.
 *
 * @param rungs for one thread at 1, 2, 4 and so on times the time, each opening's score in [0, 1]
 */
record Ladder(List<double[]> rungs) {
    private static final int RESAMPLES = 1_000;

    /** Returns the speed-up and its 95% interval, by a bootstrap over the openings. Nothing is extrapolated. */
    String speedUp(double[] scores) {
        SplittableRandom random = new SplittableRandom(1);
        double[] resampled = IntStream.range(0, RESAMPLES)
                .mapToDouble(each -> doublings(
                        scores, random.ints(scores.length, 0, scores.length).toArray()))
                .sorted()
                .toArray();
        return format(doublings(scores, IntStream.range(0, scores.length).toArray())) + " ("
                + format(resampled[RESAMPLES / 40]) + " to " + format(resampled[RESAMPLES - 1 - RESAMPLES / 40]) + ")";
    }

    private double doublings(double[] scores, int[] openings) {
        double[] heights =
                rungs.stream().mapToDouble(rung -> logOdds(rung, openings)).toArray();
        double middle = (heights.length - 1) / 2.0;
        double slope = IntStream.range(0, heights.length)
                        .mapToDouble(rung -> (rung - middle) * heights[rung])
                        .sum()
                / IntStream.range(0, heights.length)
                        .mapToDouble(rung -> (rung - middle) * (rung - middle))
                        .sum();
        return middle
                + (logOdds(scores, openings) - Arrays.stream(heights).average().orElseThrow()) / slope;
    }

    private String format(double doublings) {
        int top = rungs.size() - 1;
        if (doublings < 0 || doublings > top) {
            return doublings < 0 ? "under 1" : "over " + (1 << top);
        }
        return String.format(Locale.ROOT, "%.1f", Math.pow(2, doublings));
    }

    /** Half a point on each side keeps a perfect score finite. */
    private static double logOdds(double[] scores, int[] openings) {
        double points =
                Arrays.stream(openings).mapToDouble(opening -> scores[opening]).sum();
        return Math.log((points + 0.5) / (openings.length - points + 0.5));
    }
}
