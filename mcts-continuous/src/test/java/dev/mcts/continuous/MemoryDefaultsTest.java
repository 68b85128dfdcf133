package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.continuous.Line.ENDLESS;
import static dev.mcts.continuous.Line.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Step;
import dev.mcts.continuous.Line.Spot;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small problems with plain answers, which WUCT and the state tree get right with nothing set. */
class MemoryDefaultsTest {
    private static final String WITH_MEMORY = "dev.mcts.continuous.Variant#withMemory";

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void anAvoidablePenaltyLeavesNoTrace(Variant variant) {
        for (double penalty : new double[] {100, 1e4, 1e9, 1e100}) {
            Line<String> ledge = Line.of(2, List.of("left", "right"), (spot, action, rng) -> {
                boolean isLeft = action.equals("left");
                if (spot.time() == 1) {
                    return spot.stay(isLeft ? -penalty : 1);
                }
                return isLeft ? new Step<>(new Spot(0, 2), 0.5) : spot.stay(0);
            });

            Decision<String> decision = variant.build(ledge).search(START, simulations(300));

            assertThat(decision.action()).isEqualTo("right");
            assertThat(decision.value()).isCloseTo(1, within(1e-9));
        }
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void theValueLeavesOutTheCostOfExploring(Variant variant) {
        Line<Boolean> patience = Line.of(
                4,
                List.of(false, true),
                (spot, waits, rng) -> waits ? spot.stay(spot.time() == 3 ? 100 : 0) : new Step<>(new Spot(0, 4), 0));

        assertThat(variant.build(patience).search(START, simulations(600)).value())
                .isCloseTo(100, within(2.0));
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void laterSearchesCompareSumsOverTheSameHorizon(Variant variant) {
        for (double discount : new double[] {1, 0.9}) {
            Line<Integer> wages =
                    new Line<>(ENDLESS, spot -> ActionSpace.range(9, 10), (spot, wage, rng) -> spot.stay(wage)) {
                        @Override
                        public double discount() {
                            return discount;
                        }

                        @Override
                        public int stage(Spot spot) {
                            return spot.time();
                        }
                    };
            var planner = variant.build(wages, builder -> builder.horizon(3));

            for (int day = 0; day < 4; day++) {
                Decision<Integer> decision = planner.search(new Spot(0.5, day), simulations(150));

                assertThat(decision.action()).isEqualTo(10);
                assertThat(decision.value()).isCloseTo(10 * (1 + discount + discount * discount), within(0.1));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void anEvaluatorIsUsedThoughEveryEpisodeEnds(Variant variant) {
        AtomicInteger calls = new AtomicInteger();
        var planner = variant.setup(Line.walk(5, 1), builder -> {})
                .evaluator(spot -> {
                    calls.incrementAndGet();
                    return (5 - spot.time()) * spot.x();
                })
                .build();

        assertThat(planner.search(START, simulations(100)).action()).isEqualTo(1);
        assertThat(calls).hasValueGreaterThan(3);
    }
}
