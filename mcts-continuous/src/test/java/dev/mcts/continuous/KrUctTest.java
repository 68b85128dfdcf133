package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.continuous.ContinuousPlanners.KR_UCT;
import static dev.mcts.continuous.Line.START;
import static dev.mcts.testkit.MctsAssertions.assertThatPlanner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.Randoms;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.core.Mcts;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class KrUctTest {
    private static final double DEVIATION = 0.05;

    private static final class Tremor implements ActionNoise<Spot, Double> {
        @Override
        public Double perturb(Spot spot, Double intended, UniformRandomProvider rng) {
            return Randoms.normal(rng, intended, DEVIATION);
        }

        @Override
        public double similarity(Spot spot, Double intended, Double executed) {
            double offset = (intended - executed) / DEVIATION;
            return Math.exp(-offset * offset / 2);
        }
    }

    @Test
    void prefersAWideTargetToANarrowOneThatPaysMore() {
        Line<Double> targets = throwAt(
                ActionSpace.of(List.of(0.2, 0.7)), x -> Math.abs(x - 0.2) < 0.01 ? 2 : Math.abs(x - 0.7) < 0.1 ? 1 : 0);

        assertThatPlanner(seed -> planner(krUct().seed(seed), targets))
                .withBudget(simulations(200))
                .withSeeds(10)
                .picksMatching(aim -> Math.abs(aim - 0.7) < 0.05, START, 1);
    }

    @Test
    void replaysTheMissesOfAThrowThatIsNotTheLast() {
        // Only the exact aim pays. Repeating it between refinements would put its value near 1.
        Line<Double> needle =
                Line.of(2, List.of(0.5), (spot, x, rng) -> spot.stay(spot.time() == 0 && x == 0.5 ? 1 : 0));

        assertThat(planner(krUct().exploration(0), needle)
                        .search(START, simulations(300))
                        .value())
                .isLessThan(0.5);
    }

    @Test
    void exploresALastThrowLessUnlessTheExplorationIsSet() {
        Line<Double> targets = throwAt(ActionSpace.of(List.of(0.0, 100.0, 200.0)), x -> x < 50 ? 1 : x < 150 ? 0.8 : 0);

        assertThat(visitsOfMisses(krUct(), targets)).isLessThan(visitsOfMisses(krUct().exploration(0.85), targets) / 2);
    }

    @Test
    void climbsFromACandidateToABetterAimOutsideTheList() {
        Line<Double> hill = throwAt(ActionSpace.of(List.of(0.3)), x -> -Math.abs(x - 0.55));

        assertThat(planner(krUct(), hill).search(START, simulations(300)).action())
                .isCloseTo(0.55, within(0.04));
    }

    @Test
    void valuesAnAimByItsMeanUnderTheNoise() {
        Line<Double> window = throwAt(ActionSpace.interval(0, 1), x -> Math.abs(x - 0.4) < DEVIATION ? 1 : 0);

        Decision<Double> decision = planner(krUct(), window).search(START, simulations(600));

        assertThat(decision.action()).isCloseTo(0.4, within(0.03));
        assertThat(decision.value())
                .as("the chance of landing within one deviation")
                .isCloseTo(0.68, within(0.12));
    }

    @Test
    void aimsOnlyInsideAnIntervalThatTheNoiseLeaves() {
        Decision<Double> decision =
                planner(krUct(), throwAt(ActionSpace.interval(0, 1), x -> x)).search(START, simulations(300));

        assertThat(decision.action()).isGreaterThan(0.95);
        assertThat(decision.actions()).allMatch(stats -> stats.action() >= 0 && stats.action() <= 1);
        assertThat(decision.actions().stream().mapToLong(ActionStats::visits).sum())
                .isEqualTo(300);
    }

    @Test
    void aFullTreeStillAveragesOverTheNoise() {
        Line<Double> window = throwAt(ActionSpace.of(List.of(0.4)), x -> Math.abs(x - 0.4) < DEVIATION ? 1 : 0);

        assertThat(planner(krUct().maxNodes(1), window)
                        .search(START, simulations(5_000))
                        .value())
                .isCloseTo(0.683, within(0.03));
    }

    @Test
    void triesCandidatesInTheOrderListed() {
        Line<Double> flat = throwAt(ActionSpace.of(List.of(9.0, 3.0, 6.0)), x -> 0);

        assertThat(planner(krUct(), flat).search(START, simulations(2)).actions())
                .extracting(ActionStats::action, ActionStats::visits)
                .containsExactly(tuple(9.0, 1L), tuple(3.0, 1L), tuple(6.0, 0L));
    }

    @Test
    void rolloutsPerturbTheirActions() {
        Line<Double> countsMisses = Line.of(5, List.of(0.5), (spot, aim, rng) -> spot.stay(aim == 0.5 ? 0 : 1));

        assertThat(planner(krUct(), countsMisses).search(START, simulations(1)).value())
                .isEqualTo(4);
    }

    @Test
    void plansTheFirstThrowForTheSakeOfTheSecond() {
        // The second throw scores on a wide window, but only from a first one that landed near 0.8.
        Line<Double> layUp = new Line<>(
                2,
                spot -> ActionSpace.interval(0, 1),
                (spot, x, rng) -> spot.moveTo(
                        x,
                        spot.time() == 0
                                ? (x < 0.3 ? 0.4 : 0)
                                : Math.abs(spot.x() - 0.8) < 0.15 && Math.abs(x - 0.5) < 0.15 ? 1 : 0));

        assertThat(planner(krUct(), layUp).search(START, simulations(2_000)).action())
                .isCloseTo(0.8, within(0.1));
    }

    private static long visitsOfMisses(KrUctBuilder builder, Line<Double> targets) {
        return planner(builder, targets).search(START, simulations(200)).actions().stream()
                .filter(stats -> stats.action() > 50)
                .mapToLong(ActionStats::visits)
                .sum();
    }

    private static Line<Double> throwAt(ActionSpace<Double> aims, DoubleUnaryOperator score) {
        return new Line<>(1, spot -> aims, (spot, x, rng) -> spot.stay(score.applyAsDouble(x)));
    }

    private static Planner<Spot, Double> planner(KrUctBuilder builder, Line<Double> line) {
        return builder.problem(line, new Tremor()).build();
    }

    private static KrUctBuilder krUct() {
        return Mcts.builder().planner(KR_UCT).seed(1);
    }
}
