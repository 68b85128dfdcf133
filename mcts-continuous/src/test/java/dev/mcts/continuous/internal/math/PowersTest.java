package dev.mcts.continuous.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class PowersTest {
    @Property(seed = "1")
    void expAgreesWithStrictMath(@ForAll @DoubleRange(min = -700, max = 700) double x) {
        assertThat(Powers.exp(x) / StrictMath.exp(x)).isCloseTo(1, within(1e-11));
    }

    @Property(seed = "1")
    void powAgreesWithStrictMath(
            @ForAll @DoubleRange(min = 1, max = 1e60) double base, @ForAll @DoubleRange(max = 2) double exponent) {
        assertThat(Powers.pow(base, exponent) / StrictMath.pow(base, exponent)).isCloseTo(1, within(1e-11));
    }

    @Example
    void wideningRoundsUpButNotPastAWholeNumber() {
        for (int root = 1; root <= 1_000; root++) {
            assertThat(new Widening(1, 0.5).limit((double) root * root)).isEqualTo(root);
            assertThat(new Widening(1, 0.5).limit((double) root * root + 1)).isEqualTo(root + 1);
            assertThat(new Widening(3, 1).limit(root)).isEqualTo(3 * root);
        }
        assertThat(new Widening(1e-9, 0).limit(5)).isOne();
        assertThat(new Widening(1e300, 1).limit(1e18)).isEqualTo(Integer.MAX_VALUE);
    }
}
