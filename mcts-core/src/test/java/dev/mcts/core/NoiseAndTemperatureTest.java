package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.GuidedProblems.arms;
import static dev.mcts.core.GuidedProblems.uct;
import static dev.mcts.core.GuidedProblems.visits;
import static dev.mcts.core.GuidedProblems.weights;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.GuidedProblems.Digits;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseAndTemperatureTest {
    private static final int DRAWS = 4_000;

    private final WatchedRule rule = new WatchedRule(Selections.puct());

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 0.03, 0.3, 10})
    void noiseIsDirichlet(double concentration) {
        Planner<Integer, Integer> planner =
                uct(1).selection(rule).rootNoise(1, concentration).build(arms(0, 0, 0, 0));
        IntStream.range(0, DRAWS).forEach(draw -> planner.search(0, simulations(1)));

        double variance = rule.seen().stream()
                .flatMapToDouble(edges -> Arrays.stream(edges.priors()))
                .map(share -> (share - 0.25) * (share - 0.25))
                .average()
                .orElseThrow();
        assertThat(rule.seen())
                .allMatch(edges -> Math.abs(Arrays.stream(edges.priors()).sum() - 1) < 1e-12);
        assertThat(variance / (0.25 * 0.75 / (4 * concentration + 1))).isCloseTo(1, within(0.07));
    }

    @Test
    void noiseIsDrawnOnceASearchAndNeverPilesUpInAReusedRoot() {
        Planner<Integer, Integer> planner = uct(1).selection(rule)
                .rootNoise(0.25, 0.3)
                .problem(arms(0, 0))
                .priors(() -> weights(1, 0))
                .build();
        double[] previous = {};
        for (int search = 0; search < 50; search++) {
            rule.seen().clear();
            planner.search(0, simulations(3));

            double[] priors = rule.last().priors();
            assertThat(priors).isEqualTo(rule.seen().get(0).priors()).isNotEqualTo(previous);
            assertThat(Math.max(priors[0], priors[1])).isBetween(0.75, 1.0);
            previous = priors;
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 2})
    void temperatureDrawsByAPowerOfTheVisits(double temperature) {
        Planner<Integer, Integer> planner = uct(1).temperature(temperature).build(arms(1, 0.5, 0));
        double[] weights = Arrays.stream(visits(planner.search(0, simulations(40))))
                .mapToDouble(visits -> Math.pow((double) visits, 1 / temperature))
                .toArray();
        double[] shares = new double[3];
        for (int draw = 0; draw < DRAWS; draw++) {
            shares[planner.search(0, simulations(0)).action()] += 1.0 / DRAWS;
        }

        double total = Arrays.stream(weights).sum();
        assertThat(shares)
                .containsExactly(Arrays.stream(weights).map(w -> w / total).toArray(), within(0.03));
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.MIN_VALUE, 1e-3})
    void aTinyTemperatureTakesTheMostVisited(double temperature) {
        for (int seed = 0; seed < 20; seed++) {
            Planner<Integer, Integer> planner =
                    uct(seed).temperature(temperature).build(arms(0, 1, 0.5));
            assertThat(planner.search(0, simulations(500)).action()).isEqualTo(1);
        }
    }

    @Test
    void aHugeTemperatureNeverDrawsAnUntriedAction() {
        for (int seed = 0; seed < 100; seed++) {
            Decision<Integer> decision =
                    uct(seed).temperature(1e300).build(arms(0, 1, 2, 3, 4)).search(0, simulations(2));
            assertThat(decision.actions().get(0).visits()).isEqualTo(1);
        }
    }

    @Test
    void aProofOverrulesTheTemperature() {
        int best = uct(0).build(new Digits(3, 3)).search("", simulations(1_000)).action();
        for (int seed = 0; seed < 20; seed++) {
            Planner<String, Integer> planner = uct(seed).temperature(100).build(new Digits(3, 3));
            assertThat(planner.search("", simulations(1_000)).action()).isEqualTo(best);
        }
    }

    @Test
    void refusesWhatCouldHaveNoEffect() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> uct(1).rootNoise(0.25, 0.3).build(arms(0)))
                .withMessageContaining("rootNoise needs a selection that uses priors");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> uct(1).temperature(1)
                        .finalChoice(FinalChoice.HIGHEST_VALUE)
                        .build(arms(0)))
                .withMessageContaining("finalChoice");
    }
}
