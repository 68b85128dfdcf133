package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.GuidedProblems.arms;
import static dev.mcts.core.GuidedProblems.uct;
import static dev.mcts.core.GuidedProblems.visits;
import static dev.mcts.core.GuidedProblems.weights;
import static java.lang.Double.NaN;
import static java.lang.Math.log;
import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Step;
import dev.mcts.core.GuidedProblems.Digits;
import dev.mcts.core.spi.Edges;
import dev.mcts.core.spi.Priors;
import dev.mcts.core.spi.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionsTest {
    private static final double C = 0.7;

    @ParameterizedTest
    @ValueSource(doubles = {Double.POSITIVE_INFINITY, 1.1, 0})
    void ucb1FollowsItsFormula(double urgency) {
        assertPicksTheHighest(
                Selections.ucb1(urgency),
                (edges, i) -> edges.visits(i) == 0
                        ? urgency
                        : edges.value(i) + C * sqrt(log(edges.totalVisits()) / edges.visits(i)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.POSITIVE_INFINITY, 0.9})
    void ucb1TunedFollowsItsFormula(double urgency) {
        assertPicksTheHighest(Selections.ucb1Tuned(urgency), (edges, i) -> {
            double share = log(edges.totalVisits()) / edges.visits(i);
            return edges.visits(i) == 0
                    ? urgency
                    : edges.value(i) + C * sqrt(share * Math.min(0.25, edges.variance(i) + sqrt(2 * share)));
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3})
    void puctFollowsItsFormula(double reduction) {
        assertPicksTheHighest(Selections.puct(reduction), (edges, i) -> {
            double m = edges.totalVisits() + 1;
            double sum = IntStream.range(0, edges.size())
                    .mapToDouble(j -> edges.visits(j) == 0 ? 0 : edges.visits(j) * edges.value(j))
                    .sum();
            double q = edges.visits(i) == 0 ? (sum + edges.stateValue()) / m - reduction : edges.value(i);
            return q + edges.prior(i) * sqrt(m) / (1 + edges.visits(i)) * (C + log((m + 19_653) / 19_652));
        });
    }

    @Test
    void explorationDefaultsToEachRulesOwn() {
        assertThat(List.of(Selections.ucb1(), Selections.ucb1Tuned(), Selections.puct()))
                .extracting(Selection::defaultExploration)
                .containsExactly(sqrt(2), 1.0, 1.25);
    }

    @Test
    void aFiniteUrgencyRepeatsAGoodActionBeforeTryingAll() {
        Mdp<Integer, Integer> wide =
                arms(IntStream.range(0, 100).asDoubleStream().toArray());

        assertThat(visits(uct(1).build(wide).search(0, simulations(100)))).containsOnly(1);
        assertThat(visits(uct(1).selection(Selections.ucb1(1.5)).build(wide).search(0, simulations(100))))
                .contains(0);
    }

    @Test
    void everyRuleSearchesAlikeAtAnyScale() {
        for (Selection rule : List.of(Selections.ucb1(1), Selections.ucb1Tuned(), Selections.puct(0.1))) {
            long[] plain = visits(uct(1).selection(rule).build(arms(1, 0.75, 0)).search(0, simulations(3_000)));
            for (Mdp<Integer, Integer> scaled : List.of(arms(4e-9, 3e-9, 0), arms(-1e9, -1e9 - 1, -1e9 - 4))) {
                assertThat(visits(uct(1).selection(rule).build(scaled).search(0, simulations(3_000))))
                        .isEqualTo(plain);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e9})
    void aRuleSeesTheVarianceOverTheSquaredRange(double offset) {
        Mdp<Integer, Integer> die = new Mdp<>() {
            @Override
            public ActionSpace<Integer> actions(Integer state) {
                return ActionSpace.range(0, 0);
            }

            @Override
            public Step<Integer> step(Integer state, Integer action, UniformRandomProvider rng) {
                return new Step<>(1, offset + rng.nextInt(6));
            }

            @Override
            public boolean isTerminal(Integer state) {
                return state == 1;
            }
        };
        WatchedRule rule = new WatchedRule(Selections.ucb1Tuned());
        uct(1).selection(rule).build(die).search(0, simulations(5_000));

        assertThat(rule.last().variance(0)).isCloseTo(35.0 / 12 / 25, within(0.01));
    }

    @Test
    void puctSharesVisitsByThePriorAmongEqualActions() {
        Decision<Integer> decision = uct(1).selection(Selections.puct())
                .problem(arms(5, 5, 5))
                .priors(() -> weights(6e300, 3e300, 1e300))
                .build()
                .search(0, simulations(1_000));

        assertThat(visits(decision)).containsExactly(600, 300, 100);
    }

    @Test
    void allZeroWeightsSearchAsUniformOnesDo() {
        for (int seed = 0; seed < 100; seed++) {
            Decision<Integer> zeros = puctOnDigits(seed, weights(0, 0, 0));

            assertThat(zeros.actions())
                    .isEqualTo(puctOnDigits(seed, weights(7, 7, 7)).actions());
            assertThat(zeros.actions()).hasSize(3).allMatch(stats -> Double.isFinite(stats.value()));
        }
    }

    @Test
    void withoutPriorsEveryStateHasUniformOnes() {
        Mdp<Integer, Integer> fan = new Mdp<>() {
            @Override
            public ActionSpace<Integer> actions(Integer depth) {
                return ActionSpace.range(0, depth + 1);
            }

            @Override
            public Step<Integer> step(Integer depth, Integer action, UniformRandomProvider rng) {
                return new Step<>(depth + 1, action);
            }

            @Override
            public boolean isTerminal(Integer depth) {
                return depth == 4;
            }
        };
        WatchedRule rule = new WatchedRule(Selections.puct());
        uct(1).selection(rule).rootNoise(0.5, 0.3).build(fan).search(0, simulations(100));

        List<WatchedRule.Seen> belowRoot = new ArrayList<>(rule.seen());
        belowRoot.removeIf(edges -> edges.size() == 2);
        assertThat(belowRoot)
                .isNotEmpty()
                .allSatisfy(edges -> assertThat(edges.priors()).containsOnly(1.0 / edges.size()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, NaN, Double.POSITIVE_INFINITY})
    void aBadWeightIsTheModelsFault(double weight) {
        assertThatThrownBy(() -> puctOnDigits(1, weights(1, weight, 1)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("action 1 the weight " + weight);
    }

    @Test
    void refusesConstantsThatWouldMakeScoresNaN() {
        assertThatIllegalArgumentException().isThrownBy(() -> Selections.ucb1(NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> Selections.ucb1Tuned(Double.NEGATIVE_INFINITY));
        assertThatIllegalArgumentException().isThrownBy(() -> Selections.puct(Double.POSITIVE_INFINITY));
    }

    private static Decision<Integer> puctOnDigits(int seed, Priors<String, Integer> priors) {
        return uct(seed)
                .selection(Selections.puct())
                .solver(false)
                .problem(new Digits(3, 5))
                .priors(() -> priors)
                .build()
                .search("", simulations(100));
    }

    private static void assertPicksTheHighest(Selection rule, ToDoubleBiFunction<Edges, Integer> formula) {
        Random random = new Random(1);
        for (int trial = 0; trial < 2_000; trial++) {
            Edges edges = randomEdges(random);
            int best = 0;
            for (int edge = 1; edge < edges.size(); edge++) {
                best = formula.applyAsDouble(edges, edge) > formula.applyAsDouble(edges, best) ? edge : best;
            }
            assertThat(rule.select(edges, C)).isEqualTo(best);
        }
    }

    /** Values lie the closer together the more visits there are, so that the bonus always has a say. */
    private static Edges randomEdges(Random random) {
        int size = 1 + random.nextInt(8);
        int most = 2 << random.nextInt(16);
        double[] visits = new double[size];
        double[] values = new double[size];
        Arrays.setAll(visits, edge -> random.nextInt(8) == 0 ? 0 : random.nextInt(most));
        Arrays.setAll(values, edge -> visits[edge] == 0 ? NaN : 0.3 + random.nextDouble() / sqrt(most));
        return new WatchedRule.Seen(
                visits,
                values,
                random.doubles(size, 0, 0.25).toArray(),
                random.doubles(size, 0, 2.0 / size).toArray(),
                random.nextDouble());
    }
}
