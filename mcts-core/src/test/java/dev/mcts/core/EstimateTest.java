package dev.mcts.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
    @Test
    void givesTheMeanAndItsInterval() {
        Estimate estimate = Estimate.of(1, 2, 3, 4, 5);

        assertThat(estimate.samples()).isEqualTo(5);
        assertThat(estimate.mean()).isEqualTo(3);
        assertThat(estimate.standardError()).isEqualTo(Math.sqrt(0.5));
        assertThat(estimate.low()).isCloseTo(1.0368, within(1e-4));
        assertThat(estimate.high()).isCloseTo(4.9632, within(1e-4));
        assertThat(estimate).hasToString("3.0 +/- 2.0");
    }

    /** The quantiles are those of any table of Student's t. */
    @ParameterizedTest
    @CsvSource({"1, 12.706", "4, 2.776", "5, 2.571", "10, 2.228", "30, 2.042", "1000, 1.962"})
    void widensTheIntervalForFewSamples(int freedom, double quantile) {
        Estimate estimate =
                Estimate.of(IntStream.rangeClosed(0, freedom).asDoubleStream().toArray());

        assertThat(estimate.margin() / estimate.standardError()).isCloseTo(quantile, within(1e-3));
    }

    @Test
    void printsSamplesOfAnyScale() {
        assertThat(Estimate.of(1.4, 1.4, 1.4)).hasToString("1.400 +/- 0.000");
        assertThat(Estimate.of(0, 0)).hasToString("0 +/- 0");
        assertThat(Estimate.of(1e-12, 3e-12)).hasToString("2.000e-12 +/- 1.271e-11");
        assertThat(Estimate.of(7)).hasToString("7.000 +/- Infinity");
    }

    @Test
    void keepsTheSpreadOfLargeSamples() {
        assertThat(Estimate.of(1e12 + 1, 1e12 + 3).standardError()).isEqualTo(1);
    }

    @Test
    void refusesWhatHasNoMean() {
        assertThatIllegalArgumentException().isThrownBy(Estimate::of).withMessageContaining("at least 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Estimate.of(1, Double.NaN))
                .withMessageContaining("NaN");
    }
}
