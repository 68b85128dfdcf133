package dev.mcts.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HypothesisTestsTest {
    /** The expected values are the 99.9% points of a table of Student's t. */
    @ParameterizedTest
    @CsvSource({"9, 4.297", "20, 3.552", "100, 3.174"})
    void quantilesMatchTheTable(int degrees, double quantile) {
        assertThat(HypothesisTests.studentQuantile(degrees)).isCloseTo(quantile, withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource({"10, 0.9", "100, 0.95", "100, 0.5", "2000, 0.999"})
    void theThresholdMatchesABinomialBuiltTrialByTrial(int trials, double share) {
        double[] chances = new double[trials + 1];
        chances[0] = 1;
        for (int trial = 0; trial < trials; trial++) {
            for (int successes = trials; successes >= 0; successes--) {
                chances[successes] =
                        chances[successes] * (1 - share) + (successes == 0 ? 0 : chances[successes - 1] * share);
            }
        }
        int needed = HypothesisTests.successesNeeded(trials, share);

        assertThat(Arrays.stream(chances, 0, needed).sum()).isLessThan(0.001);
        assertThat(Arrays.stream(chances, 0, needed + 1).sum()).isGreaterThanOrEqualTo(0.001);
    }
}
