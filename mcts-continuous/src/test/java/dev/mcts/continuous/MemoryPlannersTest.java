package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.Line.ENDLESS;
import static dev.mcts.continuous.Line.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Box;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.Mcts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What WUCT and the state tree have in common. */
class MemoryPlannersTest {
    private static final String WITH_MEMORY = "dev.mcts.continuous.Variant#withMemory";

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void ignoresWhatItKnowsOfAnIllegalAction(Variant variant) {
        Line<String> ledge = new Line<>(
                2,
                spot -> ActionSpace.of(spot.x() > 0.5 ? List.of("jump", "walk", "wait") : List.of("walk", "wait")),
                (spot, action, rng) -> {
                    assertThat(action.equals("jump") && spot.x() <= 0.5)
                            .as("an illegal jump")
                            .isFalse();
                    return spot.moveTo(rng.nextDouble(0.48, 0.52), action.equals("jump") ? 10 : 0);
                });
        var planner = variant.build(ledge);

        assertThat(planner.search(new Spot(0.51, 0), simulations(200)).action()).isEqualTo("jump");
        assertThat(planner.search(new Spot(0.49, 0), simulations(200)).actions())
                .extracting(ActionStats::action)
                .containsExactlyInAnyOrder("walk", "wait");
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void actsInAnUnseenStateWithoutAStep(Variant variant) {
        AtomicInteger steps = new AtomicInteger();
        Line<Integer> walk = Line.walk(3, 1);
        var planner = variant.build(new Line<Integer>(3, walk::actions, (spot, action, rng) -> {
            steps.incrementAndGet();
            return walk.step(spot, action, rng);
        }));
        long nodes = planner.search(START, simulations(300)).nodes();
        steps.set(0);

        Decision<Integer> first = planner.search(new Spot(0.7, 1), simulations(0));
        Decision<Integer> second = planner.search(new Spot(0.7, 1), simulations(0));

        assertThat(first.action()).isEqualTo(1);
        assertThat(first.actions()).isEqualTo(second.actions()).allMatch(stats -> stats.visits() == 0);
        assertThat(second.nodes()).isEqualTo(nodes);
        assertThat(steps).hasValue(0);
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void guessesAtRandomInAStageItHasNotSeen(Variant variant) {
        var planner = variant.build(Line.walk(3, 1));
        planner.search(new Spot(0.5, 1), simulations(100));

        List<Decision<Integer>> guesses = Stream.generate(() -> planner.search(START, simulations(0)))
                .limit(50)
                .toList();

        assertThat(guesses)
                .allMatch(guess -> Double.isNaN(guess.value()))
                .extracting(Decision::action)
                .contains(-1, 0, 1);
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void recedesOnceASetHorizonCutsOffAnUndiscountedProblem(Variant variant) {
        var planner = variant.build(Line.walk(ENDLESS, 1), builder -> builder.horizon(4));
        assertThat(isReceding(planner.search(START, simulations(0)))).isFalse();

        Decision<Integer> decision = planner.search(START, simulations(200));

        assertThat(isReceding(decision)).isTrue();
        assertThat(decision.action()).isEqualTo(1);
        assertThat(planner.search(START, simulations(0)).value())
                .as("what the last search left")
                .isBetween(2.5, 4.0);
        boolean keepsValues = variant == Variant.STATE_TREE || variant == Variant.KERNEL;
        assertThat(planner.search(START, simulations(1)).nodes())
                .as("mean returns start empty")
                .matches(nodes -> keepsValues ? nodes >= decision.nodes() : nodes == 4);
        planner.reset();
        assertThat(isReceding(planner.search(START, simulations(0)))).isFalse();
    }

    @Test
    void recedesOnlyWhereTheHorizonMattersUnlessForced() {
        Line<String> endless = Line.chain(ENDLESS, 1);
        Line<String> discounted = new Line<>(ENDLESS, endless::actions, endless::step) {
            @Override
            public double discount() {
                return 0.9;
            }
        };

        assertThat(recedes(tree(), endless)).isFalse();
        assertThat(recedes(tree().horizon(5), discounted)).isTrue();
        assertThat(recedes(tree().horizon(50), discounted)).isFalse();
        assertThat(recedes(tree().horizon(5), Line.chain(5, 1))).isFalse();
        assertThat(recedes(tree().horizon(5).receding(false), endless)).isFalse();
        assertThat(recedes(tree().receding(true), Line.chain(5, 1))).isTrue();
    }

    @Test
    void lambdaMixesTheSampledReturnWithTheBestMean() {
        for (double lambda : new double[] {0, 0.7, 1}) {
            Iterator<Integer> rewards = List.of(10, 20).iterator();
            Line<String> scripted =
                    Line.of(2, List.of("on"), (spot, action, rng) -> spot.stay(spot.time() == 0 ? 0 : rewards.next()));

            double value = tree().lambda(lambda)
                    .finalChoice(FinalChoice.HIGHEST_VALUE)
                    .build(scripted)
                    .search(START, simulations(2))
                    .value();

            assertThat(value).isCloseTo((10 + lambda * 20 + (1 - lambda) * 10) / 2, within(1e-9));
        }
    }

    @Test
    void theDefaultChoiceBlendsThisSearchWithTheMemory() {
        assertThat(afterAChangeOfFortune(tree().finalChoice(FinalChoice.HIGHEST_VALUE))
                        .actions())
                .extracting(ActionStats::action, ActionStats::value)
                .containsExactly(tuple("b", 2.0), tuple("a", 0.0));
        assertThat(afterAChangeOfFortune(tree()).actions())
                .extracting(ActionStats::action, ActionStats::value)
                .containsExactly(tuple("a", (0 + 50.0) / 2), tuple("b", (2 + 1.0) / 2));
    }

    @Test
    void choosingByVisitsPutsTheMostTriedFirst() {
        Line<Integer> noise = Line.of(1, List.of(1, 2, 3, 4, 5, 6), (spot, action, rng) -> spot.stay(rng.nextDouble()));

        assertThat(tree().finalChoice(FinalChoice.MOST_VISITS)
                        .build(noise)
                        .search(START, simulations(200))
                        .actions())
                .extracting(ActionStats::visits)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void theLowerBoundDistrustsAnActionTriedOnce() {
        // The first action looks best until its eighth try, and by then the second has had one.
        for (FinalChoice choice : List.of(FinalChoice.HIGHEST_VALUE, FinalChoice.LOWER_BOUND)) {
            int[] tries = {0};
            Line<String> bandit = Line.of(
                    1,
                    List.of("proven", "lucky"),
                    (spot, action, rng) -> spot.stay(action.equals("lucky") ? 0.9 : tries[0]++ < 7 ? 1 : 0));
            var planner = tree().exploration(0).finalChoice(choice).build(bandit);
            // The first search also probes the problem, which would use up tries.
            planner.search(START, simulations(1));
            planner.reset();
            tries[0] = 0;

            assertThat(planner.search(START, simulations(9)).action())
                    .isEqualTo(choice == FinalChoice.LOWER_BOUND ? "proven" : "lucky");
        }
    }

    @Test
    void thePoolGrowsWithTheSimulationsRememberedAndPlanned() {
        ActionSpace<Double> unit = ActionSpace.interval(0, 1);
        Set<Double> played = new HashSet<>();
        var planner = tree().build(new Line<Double>(3, spot -> unit, (spot, action, rng) -> {
            if (spot.time() > 0) {
                played.add(action);
            }
            return spot.moveTo(rng.nextDouble(), action);
        }));

        List<ActionStats<Double>> first = planner.search(START, simulations(32)).actions();
        assertThat(first).hasSize(4 * 2).extracting(ActionStats::action).containsExactlyInAnyOrderElementsOf(played);

        assertThat(planner.search(START, simulations(243 - 32)).actions())
                .hasSize(4 * 3)
                .extracting(ActionStats::action)
                .containsAll(first.stream().map(ActionStats::action).toList());
    }

    @Test
    void aSpaceOfSeveralAxesGetsTwiceTheDraws() {
        var square = ActionSpace.box(Box.of(new double[] {0, 0}, new double[] {1, 1}));
        var planner = tree().build(new Line<List<Double>>(1, spot -> square, (spot, action, rng) -> spot.stay(0)));

        assertThat(planner.search(START, simulations(32)).actions()).hasSize(8 * 2);
    }

    @Test
    void drawsLeaveNoWideGapInAnInterval() {
        Line<Double> line = new Line<>(1, spot -> ActionSpace.interval(0, 1), (spot, action, rng) -> spot.stay(0));
        for (int seed = 0; seed < 10; seed++) {
            var offered = tree().seed(seed).actionWidening(23, 0).build(line).search(START, simulations(1));

            // Independent draws would fill every tenth about one time in four.
            assertThat(offered.actions().stream()
                            .map(stats -> (int) (10 * stats.action()))
                            .distinct())
                    .hasSize(11);
        }
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void usesAllOfALaterIntervalThatIsWiderOrNarrower(Variant variant) {
        for (double width : new double[] {1e-3, 1e3}) {
            var planner = variant.build(new Line<Double>(
                    2,
                    spot -> ActionSpace.interval(0, spot.time() == 0 ? 1 : width),
                    (spot, action, rng) -> spot.stay(spot.time() == 0 ? 0 : 1 - Math.abs(action / width - 0.6))));

            assertThat(planner.search(START, simulations(200)).value()).isGreaterThan(0.75);
            assertThat(planner.search(new Spot(0.5, 1), simulations(0)).action() / width)
                    .isCloseTo(0.6, within(0.1));
        }
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void learnsAnIncludedActionThatDependsOnTheState(Variant variant) {
        var planner = variant.build(new Line<Double>(
                2,
                spot -> ActionSpace.interval(0, 1).including(spot.x()),
                (spot, action, rng) -> spot.moveTo(rng.nextDouble(), action == spot.x() ? 1 : 0)));
        planner.search(START, simulations(200));

        assertThat(planner.search(new Spot(0.3, 1), simulations(0)).action()).isEqualTo(0.3);
    }

    @Test
    void aTimeBudgetSizesThePoolByAGuess() {
        var planner = tree().build(new Line<Double>(
                1, spot -> ActionSpace.interval(0, 1), (spot, action, rng) -> spot.stay(action)));

        // 4 * 100^0.2, rounded up.
        assertThat(planner.search(START, Budget.time(Duration.ofNanos(1))).actions())
                .hasSize(11);
    }

    @ParameterizedTest
    @MethodSource(WITH_MEMORY)
    void staysLegalWhenEachStateHasAnIntervalOfItsOwn(Variant variant) {
        Function<Spot, ActionSpace<Double>> narrow = spot -> ActionSpace.interval(spot.x(), spot.x() + 1e-9);
        var planner = variant.build(new Line<Double>(3, narrow, (spot, action, rng) -> {
            assertThat(narrow.apply(spot).contains(action)).isTrue();
            return spot.moveTo(rng.nextDouble(), spot.time() == 0 ? 1e9 * (action - spot.x()) : 0);
        }));

        for (double x : new double[] {0.25, 0.75}) {
            assertThat(planner.search(new Spot(x, 0), simulations(100)).action())
                    .isEqualTo(x + 1e-9);
        }
    }

    @Test
    void anActionPriorSteersStepsBelowTheRoot() {
        List<Integer> secondActions = new ArrayList<>();
        List<Double> means = new ArrayList<>();
        Line<Integer> line = Line.of(2, List.of(0, 1, 2), (spot, action, rng) -> {
            if (spot.time() == 1) {
                secondActions.add(action);
            }
            return spot.stay(spot.time() == 1 ? 5 : 0);
        });
        ActionPrior<Spot, Integer> preferTwo = (spot, actions, mean, values) -> {
            means.add(mean);
            values[actions.indexOf(2)] += 10;
        };

        tree().problem(line).actionPrior(100, () -> preferTwo).build().search(START, simulations(6));

        assertThat(secondActions).hasSize(6).containsOnly(2);
        assertThat(means).containsExactly(0.0, 5.0, 5.0, 5.0, 5.0, 5.0);
    }

    @Test
    void evidenceOverrulesAWrongActionPrior() {
        Line<Integer> line = Line.of(2, List.of(0, 1), (spot, action, rng) -> spot.stay(spot.time() * action));
        ActionPrior<Spot, Integer> preferZero = (spot, actions, mean, values) -> values[1] -= 0.5;
        var planner = tree().problem(line).actionPrior(4, () -> preferZero).build();

        assertThat(planner.search(START, simulations(500)).value()).isGreaterThan(0.9);
    }

    @Test
    void innerExplorationOfZeroIsGreedyBelowTheRoot() {
        AtomicInteger blunders = new AtomicInteger();
        Line<Integer> line = Line.of(2, List.of(0, 1), (spot, action, rng) -> {
            blunders.addAndGet(spot.time() * (1 - action));
            return spot.stay(spot.time() * action);
        });

        tree().innerExploration(0).build(line).search(START, simulations(200));
        assertThat(blunders.getAndSet(0)).isOne();
        tree().build(line).search(START, simulations(200));
        assertThat(blunders).hasValueGreaterThan(1);
    }

    /** Two simulations in which a pays 100 and b pays 0, then two in which they pay 0 and 2. */
    private static Decision<String> afterAChangeOfFortune(StateTreeBuilder builder) {
        Line<String> line = Line.of(
                1,
                List.of("a", "b"),
                (spot, action, rng) ->
                        spot.stay(spot.x() < 0.5 ? (action.equals("a") ? 100 : 0) : (action.equals("a") ? 0 : 2)));
        var planner = builder.splitThreshold(depth -> Double.POSITIVE_INFINITY).build(line);
        planner.search(new Spot(0, 0), simulations(2));
        return planner.search(new Spot(1, 0), simulations(2));
    }

    private static StateTreeBuilder tree() {
        return Mcts.builder().planner(STATE_TREE).lambda(0.7).seed(1);
    }

    private static boolean recedes(StateTreeBuilder builder, Line<String> line) {
        return isReceding(builder.build(line).search(START, simulations(2)));
    }

    private static boolean isReceding(Decision<?> decision) {
        return decision.detail(MemoryReport.class).orElseThrow().isReceding();
    }
}
