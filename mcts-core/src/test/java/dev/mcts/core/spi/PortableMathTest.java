package dev.mcts.core.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class PortableMathTest {
    @Property(seed = "1")
    void logAgreesWithStrictMath(@ForAll @DoubleRange(min = 0, max = 700) double exponent) {
        double x = StrictMath.exp(exponent);

        assertThat(PortableMath.log(x)).isCloseTo(StrictMath.log(x), within(1e-12));
    }

    @Example
    void logIsZeroUpToOne() {
        assertThat(List.of(0.0, 0.5, 1.0))
                .allSatisfy(x -> assertThat(PortableMath.log(x)).isZero());
    }
}
