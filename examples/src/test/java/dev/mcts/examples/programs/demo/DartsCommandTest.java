package dev.mcts.examples.programs.demo;

import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.examples.Run;
import dev.mcts.examples.problems.Darts;
import dev.mcts.examples.problems.Darts.DartNoise;
import dev.mcts.examples.problems.Darts.DartboardPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DartsCommandTest {
    @Test
    void obeysTheContract() {
        assertThatMdp(new Darts()).expectingEndWithin(3).obeysContractFrom(3);
    }

    @Test
    void scoresTheBoard() {
        assertThat(new DartboardPoint(0, 0).score()).isEqualTo(50);
        assertThat(new DartboardPoint(10, 0).score()).isEqualTo(25);
        assertThat(new DartboardPoint(-1, 103).score()).isEqualTo(60);
        assertThat(new DartboardPoint(166, 0).score()).isEqualTo(12);
        assertThat(new DartboardPoint(-50, 0).score()).isEqualTo(11);
        assertThat(new DartboardPoint(0, -171).score()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 25})
    void aimsNearlyAsWellAsBruteForce(double spread) {
        var hand = new DartNoise(spread);
        double best = 0;
        for (int x = -120; x <= 120; x += 20) {
            for (int y = -120; y <= 120; y += 20) {
                best = Math.max(best, expectedScore(hand, new DartboardPoint(x, y)));
            }
        }
        assertThat(expectedScore(
                        hand,
                        DartsCommand.aim(hand, Budget.simulations(2_000), 1).action()))
                .isGreaterThan(0.85 * best);
    }

    @Test
    void theCommandPrintsAnAimAndChecksItsOptions() {
        assertThat(Run.output("darts", "--simulations", "200")).matches("Aim at x = -?\\d+ mm.* sector.\\R");
        assertThat(Run.refusal("darts", "--spread", "0")).contains("--spread");
    }

    private static double expectedScore(DartNoise hand, DartboardPoint aim) {
        double sum = 0;
        double weights = 0;
        for (int column = -24; column <= 24; column++) {
            for (int row = -24; row <= 24; row++) {
                var hit = new DartboardPoint(aim.x() + column * hand.spread() / 8, aim.y() + row * hand.spread() / 8);
                sum += hand.similarity(1, aim, hit) * hit.score();
                weights += hand.similarity(1, aim, hit);
            }
        }
        return sum / weights;
    }
}
