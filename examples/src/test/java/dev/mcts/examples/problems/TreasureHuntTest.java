package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Step;
import dev.mcts.examples.problems.TreasureHunt.Place;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class TreasureHuntTest {
    /** Every draw is one half, which is no noise. */
    private static final UniformRandomProvider CALM = () -> Long.MIN_VALUE;

    private final TreasureHunt hunt = TreasureHunt.withCompass(5);

    @Test
    void obeysTheContract() {
        assertThatMdp(hunt).obeysContractFrom(TreasureHunt.START);
        assertThatMdp(TreasureHunt.withAnyAngle(5)).obeysContractFrom(TreasureHunt.START);
    }

    @Test
    void paysForWhereAStepEnds() {
        assertThat(east(0, 0, 0)).isEqualTo(new Step<>(new Place(1, 0, 1, false), -0.001));
        assertThat(east(3, 4, 0)).isEqualTo(new Step<>(new Place(4, 4, 1, true), 0.999));
        assertThat(east(1, 3, 0)).isEqualTo(new Step<>(new Place(2, 3, 1, true), -0.501));
    }

    @Test
    void stopsAtTheFenceAndAtTheTimeLimit() {
        assertThat(east(4.5, 0, 28).state()).isEqualTo(new Place(5, 0, 29, false));
        assertThat(east(4.5, 0, 29).state().over()).isTrue();
    }

    private Step<Place> east(double x, double y, int steps) {
        return hunt.step(new Place(x, y, steps, false), Heading.ofDegrees(0), CALM);
    }
}
