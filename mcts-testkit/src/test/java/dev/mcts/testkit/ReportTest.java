package dev.mcts.testkit;

import static dev.mcts.testkit.Breaches.assertBreaks;
import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.testkit.internal.Law;
import java.time.Duration;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    private static final Line BREAKS_AT_FOUR = new Line() {
        @Override
        public double[] coordinates(Integer place) {
            return new double[] {1.0 / (4 - place)};
        }
    };

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, -7, Long.MAX_VALUE})
    void namesTheLawTheShortestActionsTheSeedAndTheCause(long seed) {
        assertThatThrownBy(() -> assertThatMdp(BREAKS_AT_FOUR)
                        .as("my line")
                        .withSeed(seed)
                        .obeysContractFrom(0))
                .hasMessage(
                        "[my line] Broken law: numbers are finite\n  coordinates(4) gave Infinity.\nStart: 0\nActions: [1, 1, 1, 1]\n"
                                + "Seed: " + seed + ". To repeat this, call withSeed(" + seed + "L).\nUsual cause: "
                                + Law.FINITE_NUMBERS.usualCause());
    }

    @Test
    void theSeedInAContractsReportRepeatsIt() {
        Line rare = new Line() {
            @Override
            public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
                if (rng.nextInt(100) == 0) {
                    throw new IllegalStateException("draw " + rng.nextInt());
                }
                return super.step(place, direction, rng);
            }
        };
        MdpContract<Integer, Integer> contract = new MdpContract<>() {
            @Override
            public Mdp<Integer, Integer> mdp() {
                return rare;
            }

            @Override
            public Arbitrary<Integer> initialStates() {
                return Arbitraries.just(0);
            }
        };
        Throwable reported = catchThrowable(() -> contract.obeysContract(Tuple.of(0, 77L)));

        assertThat(reported).hasMessageContaining("withSeed(77L)");
        assertThatThrownBy(() -> assertThatMdp(rare).withSeed(77L).obeysContractFrom(0))
                .hasMessage(reported.getMessage());
        assertThatThrownBy(() -> assertThatMdp(rare).withSeed(78L).obeysContractFrom(0))
                .cause()
                .message()
                .isNotEqualTo(reported.getCause().getMessage());
    }

    @Test
    void shrinksActionsThatHaveNoTestOfLegality() {
        Line sampled = new Line() {
            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return ActionSpace.sampled(rng -> rng.nextInt(-1, 2));
            }

            @Override
            public double[] coordinates(Integer place) {
                return BREAKS_AT_FOUR.coordinates(place);
            }
        };
        assertBreaks(Law.FINITE_NUMBERS, () -> assertThatMdp(sampled).obeysContractFrom(0), "Actions: [1, 1, 1, 1]\n");
    }

    @Test
    void aTerminalStartCannotPass() {
        assertThatThrownBy(() -> assertThatMdp(new Line()).obeysContractFrom(6))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("The start 6 is terminal");
    }

    @Test
    void refusesBadSettings() {
        MdpAssert<Integer> laws = assertThatMdp(SolvedMdp.random(1, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> laws.withSteps(0))
                .withMessage("steps must be at least 1, but was 0");
        assertThatIllegalArgumentException().isThrownBy(() -> laws.expectingEndWithin(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> laws.withTimeout(Duration.ZERO));
        assertThatIllegalStateException().isThrownBy(laws::expectingCoordinatesInsideBounds);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assertThatGame(new Nim()).expectingPayoffSum(Double.NaN));
    }
}
