package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.GuidedProblems.arms;
import static dev.mcts.core.GuidedProblems.totalVisits;
import static dev.mcts.core.GuidedProblems.uct;
import static dev.mcts.core.GuidedProblems.visits;
import static dev.mcts.core.GuidedProblems.weights;
import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.GuidedProblems.Digits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GumbelTest {
    @ParameterizedTest
    @CsvSource({
        "8, 24, 7 7 3 3 1 1 1 1",
        "3, 16, 7 7 2",
        "1, 5, 5",
        "2, 7, 4 3",
        "4, 16, 6 6 2 2",
        "5, 30, 12 12 2 2 2",
        "16, 64, 15 15 7 7 3 3 3 3 1 1 1 1 1 1 1 1"
    })
    void halvingGivesTheBestActionsTheMostVisits(int actions, int budget, String schedule) {
        double[] rewards = IntStream.range(0, actions).mapToDouble(i -> -i).toArray();
        long[] expected =
                Arrays.stream(schedule.split(" ")).mapToLong(Long::parseLong).toArray();
        for (int seed = 0; seed < 20; seed++) {
            Decision<Integer> decision =
                    uct(seed).gumbel(16, 0).build(arms(rewards)).search(0, simulations(budget));

            assertThat(visits(decision)).isEqualTo(expected);
            assertThat(decision.action()).isZero();
        }
    }

    @Test
    void theScheduleCountsOnlyThisSearchsVisits() {
        Planner<Integer, Integer> planner = uct(1).gumbel(16, 0).build(arms(3, 2, 1));
        planner.search(0, simulations(16));

        assertThat(visits(planner.search(0, simulations(16)))).containsExactly(14, 14, 4);
    }

    @Test
    void fromMemoryItAnswersWithAnActionThatItTried() {
        for (int seed = 0; seed < 20; seed++) {
            Planner<Integer, Integer> planner = uct(seed).gumbel(1, 1).build(arms(3, 3, 3));
            int tried = planner.search(0, simulations(5)).action();

            assertThat(planner.search(0, simulations(0)).action()).isEqualTo(tried);
        }
    }

    @Test
    void onlyTheLikeliestActionsAreTried() {
        Decision<Integer> decision = uct(1).gumbel(2, 0)
                .problem(arms(9, 1, 9, 2))
                .priors(() -> weights(1, 4, 0, 3))
                .build()
                .search(0, simulations(10));

        assertThat(visits(decision)).containsExactly(0, 5, 0, 5);
        assertThat(decision.action()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void amongEqualActionsTheAnswerIsASampleOfThePrior(int budget) {
        Planner<Integer, Integer> planner = uct(1).gumbel(2, 1)
                .problem(arms(1, 1, 1))
                .priors(() -> weights(6, 3, 1))
                .build();
        double[] shares = new double[3];
        for (int draw = 0; draw < 4_000; draw++) {
            shares[planner.search(0, simulations(budget)).action()] += 1.0 / 4_000;
        }

        assertThat(shares).containsExactly(new double[] {0.6, 0.3, 0.1}, within(0.03));
    }

    /** The state's own value lies between the returns, above them all, and below them all. */
    @ParameterizedTest
    @ValueSource(doubles = {12, 90, -60})
    void theTrainingTargetCompletesUntriedActionsWithTheMixedValue(double own) {
        Decision<Integer> decision = uct(1).gumbel(2, 0)
                .problem(arms(10, 20, 99))
                .priors(() -> weights(4, 2, 1))
                .rolloutLimit(0)
                .evaluator(state -> own)
                .build()
                .search(0, simulations(6));

        double mixed = (own + 6 * (4 * 10 + 2 * 20) / 6.0) / 7;
        assertTarget(decision, new double[] {4, 2, 1}, new double[] {10, 20, mixed});
        assertThat(decision.detail(TrainingTarget.class).orElseThrow().probability("illegal"))
                .isZero();
    }

    @Test
    void theTrainingTargetUsesProvenValues() {
        Decision<Integer> decision = uct(1).gumbel(4, 0)
                .selection(Selections.ucb1())
                .build(new Digits(3, 2))
                .search("", simulations(300));

        double[] exact = IntStream.range(0, 3)
                .mapToDouble(move -> IntStream.range(0, 3)
                        .mapToDouble(reply -> Digits.value("" + move + reply, 0))
                        .min()
                        .orElseThrow())
                .toArray();
        assertThat(decision.actions()).allMatch(ActionStats::isProven);
        assertTarget(decision, new double[] {1, 1, 1}, exact);
    }

    @Test
    void belowTheRootTheDefaultIsPuct() {
        assertThat(search(uct(1)).actions())
                .isEqualTo(search(uct(1).selection(Selections.puct())).actions())
                .isNotEqualTo(
                        search(uct(1).selection(Selections.improvedPolicy())).actions());
    }

    @Test
    void visitsCanFollowTheImprovedPolicy() {
        double[] visits = new double[3];
        double[] values = {NaN, NaN, NaN};
        for (int simulation = 0; simulation < 100; simulation++) {
            int edge = Selections.improvedPolicy()
                    .select(new WatchedRule.Seen(visits, values, visits, new double[] {0.6, 0.3, 0.1}, 0.5), 0);
            visits[edge]++;
            values[edge] = 0.5;
        }

        assertThat(visits).containsExactly(60, 30, 10);
    }

    @Test
    void aBatchEndsWithItsRound() {
        List<Integer> sizes = new ArrayList<>();
        Decision<Integer> decision = uct(1).gumbel(8, 1)
                .problem(new Digits(8, 30))
                .batchEvaluator(6, () -> leaves -> {
                    sizes.add(leaves.size());
                    Digits.evaluate(leaves);
                })
                .build()
                .search("", simulations(24));

        assertThat(sizes).containsExactly(1, 6, 2, 4, 4, 2, 2, 2, 2);
        assertThat(decision.actions()).extracting(ActionStats::visits).containsExactly(7L, 7L, 3L, 3L, 1L, 1L, 1L, 1L);
    }

    @Test
    void spendsAnyBudgetExactly() {
        for (int actions = 1; actions <= 9; actions++) {
            for (int budget = 0; budget <= 40; budget++) {
                Decision<Integer> decision = uct(budget)
                        .gumbel(actions, 1)
                        .build(arms(1, 2, 3, 4, 5, 6, 7))
                        .search(0, simulations(budget));

                assertThat(totalVisits(decision)).isEqualTo(budget);
                assertThat(decision.actions())
                        .filteredOn(stats -> stats.visits() > 0)
                        .hasSize(Math.min(budget, Math.min(actions, 7)));
            }
        }
    }

    @Test
    void refusesATimeBudgetAndStillWorks() {
        Planner<Integer, Integer> planner = uct(1).gumbel(4, 0).build(arms(0, 1));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.search(0, Budget.time(Duration.ofSeconds(1))))
                .withMessageContaining("gumbel needs a budget of simulations");
        assertThat(planner.search(0, simulations(4)).action()).isEqualTo(1);
    }

    private static Decision<Integer> search(UctBuilder builder) {
        return builder.gumbel(4, 0).build(new Digits(4, 8)).search("", simulations(300));
    }

    private static void assertTarget(Decision<Integer> decision, double[] priors, double[] values) {
        double low = Arrays.stream(values).min().orElseThrow();
        double high = Arrays.stream(values).max().orElseThrow();
        double scale =
                0.1 * (double) (50 + Arrays.stream(visits(decision)).max().orElseThrow());
        double[] odds = new double[values.length];
        Arrays.setAll(odds, i -> priors[i] * Math.exp(scale * (values[i] - low) / (high - low)));
        TrainingTarget target = decision.detail(TrainingTarget.class).orElseThrow();
        for (int action = 0; action < odds.length; action++) {
            assertThat(target.probability(action))
                    .isCloseTo(odds[action] / Arrays.stream(odds).sum(), within(1e-9));
        }
    }
}
