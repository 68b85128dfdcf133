package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatPomdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Belief;
import dev.mcts.examples.problems.RockSample.Cell;
import dev.mcts.examples.problems.RockSample.Check;
import dev.mcts.examples.problems.RockSample.Reading;
import dev.mcts.examples.problems.RockSample.Rover;
import java.util.List;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class RockSampleTest {
    @Test
    void obeysTheContract() {
        assertThatPomdp(RockSample.STANDARD).withSteps(200).obeysContractFrom(new Rover(new Cell(0, 3), 0b1010_0110));
    }

    @Test
    void aReadingFromTwentyCellsAwayIsRightThreeTimesInFour() {
        RockSample far = new RockSample(21, new Cell(0, 0), List.of(new Cell(20, 0)));

        Belief<Rover> belief = far.firstBelief()
                .update(far, new Check(0), Reading.GOOD, RandomSource.SPLIT_MIX_64.create(1L))
                .orElseThrow();

        assertThat(belief.probability(rover -> RockSample.isGood(rover, 0))).isCloseTo(0.75, within(1e-9));
    }
}
