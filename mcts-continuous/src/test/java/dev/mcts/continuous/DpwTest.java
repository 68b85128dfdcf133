package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.continuous.ContinuousPlanners.DPW;
import static dev.mcts.continuous.Line.START;
import static dev.mcts.core.Planners.UCT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.core.Mcts;
import dev.mcts.core.TreeView;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DpwTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void replaysStoredOutcomesEvenly(long seed) {
        List<Double> rewards = new ArrayList<>();
        Line<String> lottery = Line.of(1, List.of("draw"), (spot, action, rng) -> {
            rewards.add(rng.nextDouble());
            return spot.moveTo(rng.nextDouble(), rewards.get(rewards.size() - 1));
        });
        var planner = probed(dpw().outcomeWidening(2, 0).seed(seed).build(lottery));
        rewards.clear();

        double value = planner.search(START, simulations(10_000)).value();

        assertThat(rewards).hasSize(2);
        double shareOfFirst = (value - rewards.get(1)) / (rewards.get(0) - rewards.get(1));
        assertThat(shareOfFirst).isCloseTo(0.5, within(0.03));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 20})
    void countsOnlyDistinctOutcomes(int outcomes) {
        AtomicInteger steps = new AtomicInteger();
        Line<String> die = Line.of(1, List.of("roll"), (spot, action, rng) -> {
            steps.incrementAndGet();
            return rng.nextDouble() < 0.1 ? spot.moveTo(-1, 1) : spot.moveTo(rng.nextInt(outcomes - 1), 0);
        });
        var planner = probed(dpw().outcomeWidening(outcomes + 1, 0).build(die));
        steps.set(0);

        Decision<String> decision = planner.search(START, simulations(10_000));

        assertThat(steps).hasValue(10_000);
        assertThat(decision.nodes()).isEqualTo(2 + outcomes);
        assertThat(decision.value()).isCloseTo(0.1, within(0.015));
    }

    @Test
    void replaysInProportionToHowOftenEachOutcomeWasDrawn() {
        AtomicInteger steps = new AtomicInteger();
        Line<String> fourthPays = Line.of(
                1,
                List.of("on"),
                (spot, action, rng) -> steps.incrementAndGet() == 4 ? spot.moveTo(1, 1) : spot.stay(0));
        var planner = dpw().outcomeWidening(2, 0).build(fourthPays);
        steps.set(-10);
        probed(planner);
        steps.set(0);

        assertThat(planner.search(START, simulations(10_000)).value()).isCloseTo(0.25, within(0.02));
    }

    @Test
    void learnsASecondChoiceThatFlatUctCannotReach() {
        Line<Integer> line = new Line<>(
                2,
                spot -> ActionSpace.range(0, spot.time()),
                (spot, action, rng) -> spot.moveTo(rng.nextDouble(), action));

        Decision<Integer> decision = dpw().build(line).search(START, simulations(10_000));

        assertThat(decision.value()).isGreaterThan(0.8);
        assertThat(decision.principalVariation()).containsExactly(0, 1);
        assertThat(Mcts.builder()
                        .planner(UCT)
                        .seed(1)
                        .build(line)
                        .search(START, simulations(10_000))
                        .value())
                .isCloseTo(0.5, within(0.03));
    }

    @Test
    void widensOnlyALargeFiniteSpaceByDefault() {
        assertThat(actionsTried(dpw().actionWidening(1, 0.5), 16)).isEqualTo(16);
        assertThat(actionsTried(dpw().actionWidening(1, 0.5), 17)).isEqualTo(10);
        assertThat(actionsTried(dpw().actionWidening(1, 0.5), Integer.MAX_VALUE))
                .isEqualTo(10);
        assertThat(actionsTried(dpw().actionWidening(1, 0.5).widenFiniteActions(true), 16))
                .isEqualTo(10);
        assertThat(actionsTried(dpw().widenFiniteActions(false), 60)).isEqualTo(60);
    }

    @Test
    void aRepeatedDrawAddsNoAction() {
        Line<Integer> coin = new Line<>(
                1, spot -> ActionSpace.sampled(rng -> rng.nextInt(2)), (spot, action, rng) -> spot.stay(action));

        assertThat(dpw().build(coin).search(START, simulations(500)).actions())
                .extracting(ActionStats::action)
                .containsExactly(1, 0);
    }

    @Test
    void keepsTheSubtreeOfAStoredSuccessor() {
        Line<Integer> exact =
                Line.of(3, List.of(0, 1), (spot, action, rng) -> spot.moveTo(spot.x() / 2 + action, action));
        var planner = dpw().exploration(3).build(exact);
        assertThat(planner.search(START, simulations(4_000)).nodes()).isEqualTo((1 + 2 + 4) + 2 * (2 + 4 + 8));

        Decision<Integer> kept = planner.search(new Spot(1.25, 1), simulations(0));

        assertThat(kept.actions().get(0).visits()).isGreaterThan(1_000);
        assertThat(kept.nodes()).isEqualTo((1 + 2) + 2 * (2 + 4));
        assertThat(planner.search(new Spot(0.1, 2), simulations(0)).value()).isNaN();
    }

    @Test
    void startsAfreshIfTheCallerChangedTheRootInPlace() {
        Mdp<List<Integer>, Integer> countdown = new Mdp<>() {
            @Override
            public ActionSpace<Integer> actions(List<Integer> state) {
                return ActionSpace.of(state);
            }

            @Override
            public Step<List<Integer>> step(List<Integer> state, Integer action, UniformRandomProvider rng) {
                return new Step<>(List.of(), action);
            }

            @Override
            public boolean isTerminal(List<Integer> state) {
                return state.isEmpty();
            }
        };
        List<Integer> root = new ArrayList<>(List.of(1, 2, 3));
        var planner = dpw().build(countdown);
        planner.search(root, simulations(50));

        root.remove(2);

        assertThat(planner.search(root, simulations(50)).action()).isEqualTo(2);
    }

    @Test
    void rolloutsFollowThePolicy() {
        Line<Integer> line = new Line<>(
                9, spot -> ActionSpace.range(0, Math.min(spot.time(), 1)), (spot, action, rng) -> spot.stay(action));

        assertThat(dpw().problem(line)
                        .rollout((spot, rng) -> 1)
                        .build()
                        .search(START, simulations(1))
                        .value())
                .isEqualTo(8);
    }

    @Test
    void equalStatesMergeWhateverTheyPaid() {
        Line<String> lottery = Line.of(1, List.of("draw"), (spot, action, rng) -> spot.stay(rng.nextDouble()));

        assertThat(dpw().build(lottery).search(START, simulations(10_000)).value())
                .isCloseTo(0.5, within(0.02));
    }

    @Test
    void threadsShareOneTree() {
        Line<Integer> exact =
                Line.of(3, List.of(0, 1), (spot, action, rng) -> spot.moveTo(spot.x() / 2 + action, action));

        Decision<Integer> decision =
                dpw().exploration(3).threads(4).treeView(100).build(exact).search(START, simulations(20_000));

        assertThat(decision.actions().stream().mapToLong(ActionStats::visits).sum())
                .isEqualTo(20_000);
        assertThat(decision.principalVariation()).containsExactly(1, 1, 1);
        assertThat(decision.detail(TreeView.class).orElseThrow().nodes()).hasSize(1 + 2 * (2 + 4 + 8));
    }

    @Test
    void priorsSteer() {
        Line<Integer> even = Line.of(1, List.of(0, 1, 2), (spot, action, rng) -> spot.stay(0));

        Decision<Integer> decision = dpw().problem(even)
                .priors(() -> (spot, actions, sink) -> sink.seed(1, 1_000, 0))
                .build()
                .search(START, simulations(100));

        assertThat(decision.actions().get(2)).isEqualTo(ActionStats.of(1, 0, Double.NaN));
    }

    private static int actionsTried(DpwBuilder builder, int actions) {
        Line<Integer> bandit =
                new Line<>(1, spot -> ActionSpace.range(1, actions), (spot, action, rng) -> spot.stay(0));
        return (int) builder.build(bandit).search(START, simulations(100)).actions().stream()
                .map(ActionStats::action)
                .distinct()
                .count();
    }

    /** Gets the planner's one-time check of the problem out of the way, for tests that watch every step. */
    private static <A> Planner<Spot, A> probed(Planner<Spot, A> planner) {
        planner.search(START, simulations(1));
        planner.reset();
        return planner;
    }

    private static DpwBuilder dpw() {
        return Mcts.builder().planner(DPW).seed(1);
    }
}
