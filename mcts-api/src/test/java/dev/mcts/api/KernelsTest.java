package dev.mcts.api;

import static dev.mcts.api.Kernels.epanechnikov;
import static dev.mcts.api.Kernels.gaussian;
import static dev.mcts.api.Kernels.uniform;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelsTest {
    private static final double[] LENGTH_FIVE = {3, -4};

    @Test
    void weightsFollowTheirFormulas() {
        assertThat(gaussian(5).weight(LENGTH_FIVE)).isCloseTo(Math.exp(-0.5), within(1e-15));
        assertThat(epanechnikov(10).weight(LENGTH_FIVE)).isCloseTo(0.75, within(1e-15));
        assertThat(epanechnikov(4).weight(LENGTH_FIVE)).isZero();
        assertThat(uniform(5.1).weight(LENGTH_FIVE)).isOne();
        assertThat(uniform(4.9).weight(LENGTH_FIVE)).isZero();
    }

    @Test
    void eachAxisMayHaveItsOwnBandwidth() {
        assertThat(gaussian(3, 4).weight(LENGTH_FIVE)).isCloseTo(Math.exp(-1), within(1e-15));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> gaussian(1, 2, 3).weight(LENGTH_FIVE))
                .withMessageContaining("gaussian(1.0, 2.0, 3.0) has 3 bandwidths for 2 axes");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
    void badBandwidthsAreRefused(double bandwidth) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> gaussian(bandwidth))
                .withMessageContainingAll("bandwidth", String.valueOf(bandwidth));
    }
}
