package dev.mcts.examples.problems;

import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.problems.Pig.Move;
import dev.mcts.examples.problems.Pig.Turn;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class PigTest {
    private final Pig pig = new Pig(50);
    private final UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);

    @Test
    void obeysTheContract() {
        assertThatGame(pig).obeysContractFrom(Pig.START);
    }

    @Test
    void holdingBanksTheStakeAndPassesTheDie() {
        assertThat(pig.next(new Turn(0, 10, 30, 7), Move.HOLD, rng)).isEqualTo(new Turn(1, 30, 17, 0));
    }

    @Test
    void aRollRaisesTheStakeOrLosesIt() {
        assertThat(Stream.generate(() -> pig.next(new Turn(0, 10, 30, 7), Move.ROLL, rng))
                        .limit(200)
                        .distinct())
                .hasSize(6)
                .contains(new Turn(1, 30, 10, 0), new Turn(0, 10, 30, 9), new Turn(0, 10, 30, 13));
    }

    @Test
    void reachingTheGoalWins() {
        Turn end = new Turn(1, 44, 49, 6);

        assertThat(pig.isTerminal(end)).isTrue();
        assertThat(pig.payoff(end, 1)).isEqualTo(1);
        assertThat(pig.payoff(end, 0)).isZero();
    }
}
