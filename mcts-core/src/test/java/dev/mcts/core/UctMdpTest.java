package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.spi.Selection;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UctMdpTest {
    @Test
    void triesEveryActionOnceBeforeAnyTwice() {
        assertThat(uct(1).build(Mdps.bandit(1, 0)).search(0, simulations(2)).actions())
                .containsExactly(ActionStats.of(0, 1, 1), ActionStats.of(1, 1, 0));
    }

    /** UCB1 with c = sqrt(2) gives the worse of two sure rewards 12 of 1,000 visits. */
    @ParameterizedTest
    @CsvSource({"1, 0", "1e-9, 0", "-1000, -3000", "1000000001, 1000000000", "1e308, -1e308", "1e-250, -1e-250"})
    void exploresAlikeAtAnyScale(double better, double worse) {
        for (int seed = 0; seed < 10; seed++) {
            List<ActionStats<Integer>> actions = uct(seed)
                    .textbook()
                    .build(Mdps.bandit(better, worse))
                    .search(0, simulations(1_000))
                    .actions();

            assertThat(actions).extracting(ActionStats::visits).containsExactly(988L, 12L);
            assertThat(actions.get(0).value()).isCloseTo(better, withinPercentage(1e-10));
            assertThat(actions.get(1).value()).isCloseTo(worse, withinPercentage(1e-10));
        }
    }

    @Test
    void returnsThatDifferOnlyByRoundingStarveNoAction() {
        Mdp<Integer, Integer> noisy = Mdps.of(
                1,
                state -> ActionSpace.range(0, 2),
                (state, action, rng) -> new Step<>(1, rng.nextBoolean() ? 0.3 : 0.1 + 0.2),
                state -> state == 1);

        assertThat(uct(1).build(noisy).search(0, simulations(90_000)).actions())
                .allSatisfy(stats -> assertThat(stats.visits()).isGreaterThan(10_000));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 100})
    void discountsRewardsInTreeAndRolloutAlike(int budget) {
        assertThat(uct(1).build(Mdps.line(0.5, 1, 2, 4))
                        .search(0, simulations(budget))
                        .value())
                .isEqualTo(3);
    }

    @Test
    void theEvaluatorValuesTheStateAtTheHorizon() {
        Decision<Integer> decision = uct(1).horizon(2)
                .problem(Mdps.endless(0.5))
                .evaluator(state -> 10)
                .build()
                .search(0, simulations(50));

        assertThat(decision.value()).isEqualTo(4);
        assertThat(decision.cutOffs()).isEqualTo(50);
    }

    @Test
    void aTerminalStateNeverReachesTheEvaluator() {
        Decision<Integer> decision = uct(1).horizon(2)
                .problem(Mdps.line(0.5, 1, 1))
                .rolloutLimit(2)
                .evaluator(state -> {
                    throw new AssertionError("evaluated " + state);
                })
                .build()
                .search(0, simulations(50));

        assertThat(decision.value()).isEqualTo(1.5);
        assertThat(decision.cutOffs()).isZero();
    }

    @Test
    void theDefaultHorizonFollowsTheDiscount() {
        Function<Double, Double> value = discount ->
                uct(1).build(Mdps.endless(discount)).search(0, simulations(3)).value();

        assertThat(value.apply(1.0)).isEqualTo(10_000);
        assertThat(value.apply(0.5)).isEqualTo(2 - 0x1p-19);
        assertThat(value.apply(0.0)).isEqualTo(1);
    }

    @Test
    void aVeryDeepLineOverflowsNoStack() throws Exception {
        Planner<Integer, Integer> planner =
                uct(1).problem(Mdps.endless(1)).rolloutLimit(0).build();
        FutureTask<Decision<Integer>> searches = new FutureTask<>(() -> {
            planner.search(0, simulations(3_000));
            return planner.search(1, simulations(1));
        });
        // Too small for one frame a step.
        new Thread(null, searches, "small stack", 160 * 1024).start();

        assertThat(searches.get().principalVariation()).hasSize(3_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void prefersAnyTriedActionToAnUntriedOne(int budget) {
        for (int seed = 0; seed < 100; seed++) {
            Decision<Integer> decision =
                    uct(seed).build(Mdps.bandit(-1, -2, -3, -4, -5)).search(0, simulations(budget));

            assertThat(decision.actions()).extracting(ActionStats::action).containsExactlyInAnyOrder(0, 1, 2, 3, 4);
            assertThat(decision.actions().get(0).visits()).isEqualTo(Math.min(1, budget));
            assertThat(decision.actions().get(4).value()).isNaN();
        }
    }

    @Test
    void aLongSearchLosesNoVisitAndNoPrecision() {
        // A float would stop counting at 16,777,216.
        ActionStats<Integer> only = uct(1).textbook()
                .build(Mdps.bandit(0.1))
                .search(0, simulations(16_800_000))
                .actions()
                .get(0);

        assertThat(only.visits()).isEqualTo(16_800_000);
        assertThat(only.value()).isCloseTo(0.1, within(1e-9));
    }

    @Test
    void equalSuccessorsMayPayDifferently() {
        Mdp<Integer, Integer> mdp = Mdps.of(
                1,
                state -> ActionSpace.range(0, 0),
                (state, action, rng) -> new Step<>(state + 1, rng.nextInt(4) == 0 ? 8 : 0),
                state -> state == 2);

        assertThat(uct(1).build(mdp).search(0, simulations(20_000)).value()).isCloseTo(4, within(0.2));
    }

    @Test
    void eachOutcomeHasItsOwnActions() {
        Mdp<Integer, Integer> mdp = Mdps.of(
                1,
                state -> ActionSpace.range(10 * state, 10 * state + 1),
                (state, action, rng) -> {
                    assertThat(action / 10).isEqualTo(state);
                    return state == 0
                            ? new Step<>(1 + rng.nextInt(3), 0)
                            : new Step<>(9, action % 2 == state % 2 ? 1 : 0);
                },
                state -> state == 9);

        assertThat(uct(1).build(mdp).search(0, simulations(20_000)).value()).isGreaterThan(0.95);
    }

    @Test
    void aRolloutPolicyPlaysOnFromNewStates() {
        Decision<Integer> decision = uct(1).problem(Mdps.corridor(40, 1))
                .rollout((state, rng) -> 1)
                .build()
                .search(0, simulations(2));

        assertThat(decision.value()).isBetween(-70.0, -40.0);
    }

    @Test
    void wideningOffersEndsAndIncludedActionsFirstAndThenGrowsWithTheRootOfTheVisits() {
        Planner<Integer, Double> planner = uct(1).reuse(false)
                .build(Mdps.oneStep(ActionSpace.interval(-1, 1).including(0.25), angle -> -Math.abs(angle - 0.6)));

        assertThat(planner.search(0, simulations(3)).actions())
                .extracting(ActionStats::action)
                .containsExactlyInAnyOrder(-1.0, 1.0, 0.25);
        Decision<Double> later = planner.search(0, simulations(10_000));
        assertThat(later.actions()).hasSize(100);
        assertThat(visits(later)).isEqualTo(10_000);
        assertThat(later.action()).isCloseTo(0.6, within(0.1));
    }

    @Test
    void wideningFollowsItsSettings() {
        Mdp<Integer, Double> mdp = Mdps.oneStep(ActionSpace.sampled(UniformRandomProvider::nextDouble), x -> x);

        assertThat(uct(1).actionWidening(3, 0.25)
                        .build(mdp)
                        .search(0, simulations(10_000))
                        .actions())
                .hasSize(30);
        assertThat(uct(1).actionWidening(1, 1)
                        .build(mdp)
                        .search(0, simulations(3_000))
                        .actions())
                .hasSize(3_000);
    }

    @Test
    void aDrawEqualToAKnownActionAddsNothing() {
        Mdp<Integer, Integer> mdp = Mdps.oneStep(ActionSpace.sampled(rng -> rng.nextInt(4)), arm -> arm);

        assertThat(uct(1).build(mdp).search(0, simulations(2_000)).actions())
                .extracting(ActionStats::action)
                .containsExactly(3, 2, 1, 0);
    }

    @Test
    void aStateMayHaveThousandsOfActions() {
        Decision<Integer> decision = uct(1).build(
                        Mdps.oneStep(ActionSpace.range(1, 3_000), arm -> -Math.abs(arm - 2_765)))
                .search(0, simulations(3_010));

        assertThat(decision.actions()).hasSize(3_000).allMatch(stats -> stats.visits() > 0);
        assertThat(decision.action()).isEqualTo(2_765);
    }

    @Test
    void theFinalChoiceWeighsVisitsAgainstValue() {
        // After one visit each, the arm that pays 0 gets up to 50 visits and the one that pays 0.8 up to 25.
        Selection scripted = (edges, exploration) -> IntStream.range(0, edges.size())
                .filter(edge -> edges.visits(edge) == 0
                        || (edges.totalVisits() >= 3
                                && edges.value(edge) < 0.9
                                && edges.visits(edge) < (edges.value(edge) < 0.1 ? 50 : 25)))
                .findFirst()
                .orElseThrow();
        Function<FinalChoice, Integer> choose = choice -> uct(1).textbook()
                .selection(scripted)
                .finalChoice(choice)
                .build(Mdps.bandit(0, 0.8, 1))
                .search(0, simulations(76))
                .action();

        assertThat(choose.apply(FinalChoice.MOST_VISITS)).isEqualTo(0);
        assertThat(choose.apply(FinalChoice.LOWER_BOUND)).isEqualTo(1);
        assertThat(choose.apply(FinalChoice.HIGHEST_VALUE)).isEqualTo(2);
    }
}
