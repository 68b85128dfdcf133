package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.continuous.Line.ENDLESS;
import static dev.mcts.continuous.Line.START;
import static dev.mcts.testkit.MctsAssertions.assertThatPlanner;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Box;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.continuous.Line.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EveryPlannerTest {
    @ParameterizedTest
    @EnumSource(
            mode = EXCLUDE,
            names = {"KR_UCT", "EXACT_WUCT"})
    void drawsFreshChanceInEverySimulation(Variant variant) {
        Line<String> bet = Line.of(
                1,
                List.of("gamble", "safe"),
                (spot, action, rng) -> spot.stay(action.equals("safe") ? 0.5 : rng.nextDouble() < 0.3 ? 1 : 0));
        LongFunction<Planner<Spot, String>> planners = seed -> variant.build(bet, builder -> {
            builder.seed(seed);
            if (builder instanceof DpwBuilder dpw) {
                dpw.outcomeWidening(1, 1);
            }
        });

        assertThatPlanner(planners).withBudget(simulations(2_000)).withSeeds(20).picks("safe", START, 1);
    }

    @ParameterizedTest
    @EnumSource
    void decidesInTheBackgroundAsInTheForeground(Variant variant) {
        Line<String> bet = Line.of(3, List.of("gamble", "safe"), (spot, action, rng) -> spot.stay(rng.nextDouble()));
        AtomicInteger millis = new AtomicInteger();
        Planner<Spot, String> planner =
                variant.build(bet, builder -> builder.ticker(() -> 1_000_000L * millis.incrementAndGet()));

        assertThat(planner.start(START, simulations(40)).await().actions())
                .isEqualTo(variant.build(bet).search(START, simulations(40)).actions());
        planner.ponder(START);
        assertThat(planner.search(START, simulations(5)).simulations()).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource
    void evaluatesTheStateAtTheHorizon(Variant variant) {
        var planner = variant.setup(Line.chain(ENDLESS, 0), builder -> builder.horizon(3))
                .evaluator(spot -> 7)
                .build();

        Decision<String> decision = planner.search(START, simulations(50));

        assertThat(decision.value()).isCloseTo(7, within(1e-9));
        assertThat(decision.cutOffs()).isEqualTo(50);
    }

    @ParameterizedTest
    @EnumSource
    void neverEvaluatesATerminalState(Variant variant) {
        for (int horizon : new int[] {2, 3}) {
            var planner = variant.setup(Line.chain(2, 0), builder -> builder.horizon(horizon))
                    .evaluator(spot -> 7)
                    .build();

            Decision<String> decision = planner.search(START, simulations(50));

            assertThat(decision.value()).isZero();
            assertThat(decision.cutOffs()).isLessThanOrEqualTo(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void stopsAtTheHorizon(Variant variant) {
        AtomicInteger deepest = new AtomicInteger();
        Line<String> chain = Line.of(ENDLESS, List.of("on"), (spot, action, rng) -> {
            deepest.accumulateAndGet(spot.time() + 1, Math::max);
            return spot.stay(1);
        });

        for (int budget : new int[] {1, 100}) {
            Decision<String> decision =
                    variant.build(chain, builder -> builder.horizon(5)).search(START, simulations(budget));

            assertThat(decision.value()).isCloseTo(5, within(1e-9));
            assertThat(decision.actions().get(0).visits()).isEqualTo(budget);
        }
        assertThat(deepest).hasValue(5);
    }

    @ParameterizedTest
    @EnumSource(mode = EXCLUDE, names = "EXACT_WUCT")
    void returnsFromAnEndlessEpisodeWithNoHorizonSet(Variant variant) {
        assertThat(variant.build(Line.chain(ENDLESS, 1))
                        .search(START, simulations(3))
                        .cutOffs())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void discountsLaterRewards(Variant variant) {
        Line<String> doubling =
                new Line<>(
                        3, spot -> ActionSpace.of(List.of("on")), (spot, action, rng) -> spot.stay(1 << spot.time())) {
                    @Override
                    public double discount() {
                        return 0.5;
                    }
                };

        assertThat(variant.build(doubling).search(START, simulations(100)).value())
                .isCloseTo(3, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource
    void searchesAlikeInAnyUnitOfReward(Variant variant) {
        Decision<Integer> plain = variant.build(Line.walk(3, 1)).search(START, simulations(200));
        assertThat(plain.action()).isEqualTo(1);

        // Powers of two scale every sum exactly.
        for (double unit : new double[] {0x1p-100, 0x1p100}) {
            assertThat(variant.build(Line.walk(3, unit))
                            .search(START, simulations(200))
                            .actions())
                    .map(stats -> ActionStats.of(stats.action(), stats.visits(), stats.value() / unit))
                    .isEqualTo(plain.actions());
        }
    }

    @ParameterizedTest
    @EnumSource
    void fixedExplorationIsInTheUnitsOfReturns(Variant variant) {
        Line<Integer> bandit = Line.of(1, List.of(0, 100), (spot, action, rng) -> spot.stay(action));

        Decision<Integer> decision =
                variant.build(bandit, builder -> builder.fixedExploration(100)).search(START, simulations(1_000));

        // UCB1's own split for a gap of one unit.
        assertThat(decision.actions()).extracting(ActionStats::visits).containsExactly(988L, 12L);
    }

    @ParameterizedTest
    @EnumSource
    void goesOnSearchingAtTheNodeCap(Variant variant) {
        for (int cap : variant == Variant.DPW ? new int[] {7, 40} : new int[] {1, 2, 7, 40}) {
            Decision<Integer> decision = variant.build(Line.walk(4, 1), builder -> builder.maxNodes(cap))
                    .search(START, simulations(500));

            assertThat(decision.nodes()).isBetween(1L, (long) cap);
            assertThat(decision.actions().stream()
                            .mapToLong(ActionStats::visits)
                            .sum())
                    .isEqualTo(500);
            if (cap >= 7) {
                assertThat(decision.action()).isEqualTo(1);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void offersTheEndsOfAnIntervalAndIncludedActions(Variant variant) {
        ActionSpace<Double> space = ActionSpace.interval(0, 1).including(0.25);
        for (double best : new double[] {0, 0.25, 1}) {
            Line<Double> needle =
                    new Line<>(1, spot -> space, (spot, action, rng) -> spot.stay(action == best ? 1 : 0));

            assertThat(variant.build(needle).search(START, simulations(200)).action())
                    .isEqualTo(best);
        }
    }

    @ParameterizedTest
    @EnumSource
    void findsAGoodPointInABoxOfActions(Variant variant) {
        ActionSpace<List<Double>> square = ActionSpace.box(Box.of(new double[] {0, 0}, new double[] {1, 1}));
        Line<List<Double>> target = new Line<>(
                1, spot -> square, (spot, aim, rng) -> spot.stay(-Math.hypot(aim.get(0) - 0.3, aim.get(1) - 0.6)));

        // All of 100 uniform draws miss a disc of radius 0.2 about once in a million times.
        var planner = variant.build(target, builder -> builder.actionWidening(100, 0));

        assertThat(planner.search(START, simulations(300)).value()).isGreaterThan(-0.2);
    }

    @ParameterizedTest
    @EnumSource
    void mergesItsThreadsAtTheRoot(Variant variant) {
        Set<Thread> steppers = ConcurrentHashMap.newKeySet();
        AtomicInteger steps = new AtomicInteger();
        Line<Integer> bandit = Line.of(1, List.of(0, 1, 2), (spot, action, rng) -> {
            steppers.add(Thread.currentThread());
            // On a busy machine the caller could spend a shared budget before another thread has started.
            boolean waits = steps.incrementAndGet() == 100;
            for (int looks = 0; waits && steppers.size() == 1 && looks < 10_000; looks++) {
                LockSupport.parkNanos(1_000_000);
            }
            return spot.stay(action);
        });
        var planner = variant.build(bandit, builder -> builder.threads(3).maxNodes(300));

        Decision<Integer> decision = planner.search(START, simulations(600));

        assertThat(steppers).hasSizeGreaterThan(1);
        assertThat(decision.simulations()).isEqualTo(600);
        assertThat(decision.actions()).extracting(ActionStats::action).containsExactly(2, 1, 0);
        assertThat(decision.actions().stream().mapToLong(ActionStats::visits).sum())
                .isEqualTo(600);
        assertThat(decision.value()).isCloseTo(2, within(1e-9));
        assertThat(steppers).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
    }

    @ParameterizedTest
    @EnumSource
    void keepsKnowledgeOnlyWithReuse(Variant variant) {
        for (boolean reuse : new boolean[] {true, false}) {
            var planner = variant.build(Line.walk(3, 1), builder -> builder.reuse(reuse));
            long known = planner.search(START, simulations(200)).nodes();

            if (reuse || variant != Variant.DPW) {
                assertThat(planner.search(START, simulations(0)).action()).isEqualTo(1);
            }
            assertThat(planner.search(START, simulations(1)).nodes() >= known).isEqualTo(reuse);
        }
    }

    @ParameterizedTest
    @EnumSource
    void laterChangesToTheBuilderReachNoSetup(Variant variant) {
        List<ContinuousBuilder<?>> builders = new ArrayList<>();
        var setup = variant.setup(Line.walk(3, 1), builders::add);

        builders.get(0).seed(2).maxNodes(1).horizon(1).fixedExploration(9).actionWidening(1, 0);

        assertThat(setup.build().search(START, simulations(100)).actions())
                .isEqualTo(variant.build(Line.walk(3, 1))
                        .search(START, simulations(100))
                        .actions());
    }
}
