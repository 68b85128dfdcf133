package dev.mcts.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class BoxTest {
    @Test
    void copiesItsArrays() {
        double[] high = {1};
        Box box = Box.of(new double[] {0}, high);
        high[0] = 9;

        assertThat(box).isEqualTo(Box.of(0, 1)).hasSameHashCodeAs(Box.of(0, 1)).hasToString("[0.0, 1.0]");
    }

    @Test
    void refusesWhatIsNoBox() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Box.of(0, Double.POSITIVE_INFINITY))
                .withMessageContaining("axis 0 is [0.0, Infinity]");
        assertThatIllegalArgumentException().isThrownBy(() -> Box.of(-Double.MAX_VALUE, Double.MAX_VALUE));
        assertThatIllegalArgumentException().isThrownBy(() -> Box.of(1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Box.of(new double[1], new double[2]));
        assertThatIllegalArgumentException().isThrownBy(() -> Box.of(new double[0], new double[0]));
    }
}
