package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.api.Kernels.gaussian;
import static dev.mcts.continuous.ContinuousPlanners.DPW;
import static dev.mcts.continuous.ContinuousPlanners.KR_UCT;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.ContinuousPlanners.WUCT;
import static dev.mcts.continuous.Line.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.core.Mcts;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ErrorsTest {
    private static final Line<Integer> WALK = Line.walk(3, 1);

    static Stream<Arguments> badSettings() {
        Partition<Spot> bottomless = new Partition<>() {
            @Override
            public long cell(Spot spot, int depth) {
                return 0;
            }

            @Override
            public int maxDepth() {
                return 31;
            }
        };
        return Stream.of(
                refusal(
                        "fixedExploration must be finite and at least 0, but was -1.0",
                        () -> dpw().fixedExploration(-1)),
                refusal("factor of actionWidening must be finite and positive", () -> tree().actionWidening(0, 0.5)),
                refusal(
                        "exponent of actionWidening must be from 0 to 1, but was 1.5",
                        () -> tree().actionWidening(1, 1.5)),
                refusal(
                        "exponent of outcomeWidening must be from 0 to 1, but was NaN",
                        () -> dpw().outcomeWidening(1, Double.NaN)),
                refusal("lambda must be from 0 to 1, but was 1.1", () -> tree().lambda(1.1)),
                refusal("innerExploration must be finite and at least 0", () -> wuct().innerExploration(-1)),
                refusal("levelWeight at depth 0 must be from", () -> tree().levelWeight(depth -> depth)),
                refusal("splitThreshold at depth 2 must be from", () -> tree().splitThreshold(depth -> 1 - depth)),
                refusal("visits of uniformPrior", () -> tree().uniformPrior(-1, 0)),
                refusal("value of uniformPrior", () -> tree().uniformPrior(1, Double.NaN)),
                refusal(
                        "visits of actionPrior",
                        () -> tree().problem(WALK).actionPrior(0, () -> (spot, actions, mean, values) -> {})),
                refusal("bins must be from 1 to 65536, but was 0", () -> wuct().bins(0)),
                refusal("shrinking must be from 0 to 1", () -> wuct().shrinking(2)),
                refusal("refinementDraws must be from 1 to 1000, but was 0", () -> krUct().refinementDraws(0)),
                refusal("minSimilarity must be from 0 to 1", () -> krUct().minSimilarity(-0.1)),
                refusal("caution must be finite and at least 0", () -> krUct().caution(Double.POSITIVE_INFINITY)),
                refusal(
                        "exploration and fixedExploration",
                        () -> dpw().exploration(1).fixedExploration(1).build(WALK)),
                refusal(
                        "2 bandwidths for 1 axes",
                        () -> tree().kernel(gaussian(1, 2)).build(WALK)),
                refusal("kernel must", () -> wuct().kernel(offsets -> 0).build(WALK)),
                refusal(
                        "kernel cannot be combined with a partition",
                        () -> tree().kernel(gaussian(1)).problem(WALK, (spot, depth) -> 0)),
                refusal(
                        "maxDepth of a partition must be from 0 to 30, but was 31",
                        () -> tree().problem(WALK, bottomless)));
    }

    @ParameterizedTest
    @MethodSource("badSettings")
    void refusesABadSettingByName(String message, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }

    @ParameterizedTest
    @EnumSource(names = {"STATE_TREE", "TREE_PER_ACTION", "WUCT"})
    void refusesBadCoordinatesAndGoesOnWorking(Variant variant) {
        AtomicReference<double[]> deep = new AtomicReference<>();
        var planner = variant.build(new Line<Integer>(3, WALK::actions, WALK::step) {
            @Override
            public double[] coordinates(Spot spot) {
                return spot.time() == 2 ? deep.get() : super.coordinates(spot);
            }
        });

        assertBreach(planner, "coordinates(Spot[", "returned null");
        deep.set(new double[2]);
        assertBreach(planner, "coordinates(Spot[", "returned 2 numbers");
        deep.set(new double[] {Double.NaN});
        assertBreach(planner, "coordinates(Spot[", "NaN on axis 0");
        deep.set(new double[] {Double.NEGATIVE_INFINITY});
        assertBreach(planner, "coordinates(Spot[", "-Infinity on axis 0");
        deep.set(new double[1]);
        assertThat(planner.search(START, simulations(200)).action()).isEqualTo(1);
    }

    @Test
    void refusesNullBounds() {
        Line<Integer> unbounded = new Line<>(3, WALK::actions, WALK::step) {
            @Override
            public Box bounds() {
                return null;
            }
        };

        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> tree().build(unbounded))
                .withMessage("bounds() returned null.");
    }

    @ParameterizedTest
    @EnumSource
    void refusesBadActionsBelowTheRoot(Variant variant) {
        assertBreach(variant.build(withLaterActions(null)), "actions(Spot[", "returned null");
        assertBreach(variant.build(withLaterActions(ActionSpace.of(List.of()))), "actions(Spot[", "is empty");
        assertBreach(
                variant.build(withLaterActions(ActionSpace.of(Arrays.asList(1, null)))),
                "actions(Spot[",
                "null action");
        assertBreach(
                variant.build(withLaterActions(ActionSpace.sampled(rng -> null, action -> true))),
                "actions(Spot[",
                "null action");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "DPW") // Its sums are scaled, and hold any finite return.
    void refusesReturnsWhoseSumsWouldOverflow(Variant variant) {
        assertBreach(variant.build(Line.chain(2, 1e300)), "Spot[", "Scale the rewards");
        assertThat(variant.build(Line.chain(2, 1e199))
                        .search(START, simulations(100))
                        .value())
                .isCloseTo(2e199, within(1e190));
    }

    @Test
    void aMemoryNeedsALegalityTestThatItsSamplerPasses() {
        assertBreach(
                tree().meanReturns().build(withLaterActions(ActionSpace.sampled(rng -> 1))),
                "sampled(sampler, isLegal)",
                "DPW");
        assertBreach(
                tree().build(withLaterActions(ActionSpace.sampled(rng -> 7, action -> action < 5))),
                "sampled 7",
                "isLegal");
    }

    @Test
    void aMemoryRefusesActionsThatNeverMatch() {
        Line<int[]> arrays =
                new Line<>(2, spot -> ActionSpace.of(List.of(new int[1])), (spot, action, rng) -> spot.stay(0));

        assertBreach(tree().meanReturns().build(arrays), "actions(Spot[", "no equals");
    }

    @Test
    void aMemoryRefusesTooManyActionsAndThenStartsAfresh() {
        assertBreach(
                tree().meanReturns().build(withLaterActions(ActionSpace.range(1, Integer.MAX_VALUE))),
                "above 65536",
                "DPW");

        var planner = tree().meanReturns()
                .build(new Line<Integer>(
                        1,
                        spot -> ActionSpace.range((int) spot.x(), (int) spot.x() + 39_999),
                        (spot, action, rng) -> spot.stay(0)));
        planner.search(new Spot(-40_000, 0), simulations(1));
        assertBreach(planner, "above 65536", "DPW");
        assertThat(planner.search(START, simulations(1)).actions()).hasSize(40_000);
    }

    @Test
    void refusesHooksThatGiveBadNumbers() {
        assertBreach(tree().kernel(offsets -> 1 + Math.abs(offsets[0])).build(WALK), "kernel.weight(", "not in [0, 1]");
        assertBreach(wuct().kernel(offsets -> offsets[0] == 0 ? 1 : Double.NaN).build(WALK), "kernel.weight(", "NaN");
        assertBreach(tree().compression(total -> -total).build(WALK), "compression(", "not a finite count");
        assertBreach(
                tree().problem(WALK)
                        .actionPrior(1, () -> (spot, actions, mean, values) -> values[0] = Double.NaN)
                        .build(),
                "ActionPrior.fill(Spot[",
                "gave -1 the value NaN");
        assertBreach(krUct().problem(WALK, noise(null, 1)).build(), "perturb(Spot[", "returned null");
        assertBreach(krUct().problem(WALK, noise(0, 8)).build(), "similarity(Spot[", "gave 8.0");
    }

    @Test
    void krUctRefusesTooManyCandidates() {
        assertBreach(
                Variant.KR_UCT.build(withLaterActions(ActionSpace.range(1, 5_000))), "5000 candidates", "at most 2048");
    }

    @Test
    void dpwRefusesStatesWithoutEqualsAndEveryKindAStepThatChangesItsState() {
        assertBreachOf(() -> dpw().build(counter(false)).search(new int[1], simulations(10)), "step(", "no equals");
        assertBreachOf(
                () -> tree().problem(counter(true), (state, depth) -> 0).build().search(new int[1], simulations(10)),
                "step(",
                "changed the state");
        assertThat(tree().problem(counter(false), (state, depth) -> 0)
                        .build()
                        .search(new int[1], simulations(10))
                        .value())
                .isEqualTo(1);
    }

    private static Mdp<int[], Integer> counter(boolean inPlace) {
        return new Mdp<>() {
            @Override
            public ActionSpace<Integer> actions(int[] state) {
                return ActionSpace.range(1, 1);
            }

            @Override
            public Step<int[]> step(int[] state, Integer action, UniformRandomProvider rng) {
                int[] next = inPlace ? state : state.clone();
                next[0]++;
                return new Step<>(next, 1);
            }

            @Override
            public boolean isTerminal(int[] state) {
                return state[0] > 0;
            }
        };
    }

    private static ActionNoise<Spot, Integer> noise(Integer executed, double similarity) {
        return new ActionNoise<>() {
            @Override
            public Integer perturb(Spot spot, Integer intended, UniformRandomProvider rng) {
                return executed;
            }

            @Override
            public double similarity(Spot spot, Integer intended, Integer other) {
                return similarity;
            }
        };
    }

    private static Line<Integer> withLaterActions(ActionSpace<Integer> later) {
        return new Line<>(3, spot -> spot.time() == 0 ? WALK.actions(spot) : later, WALK::step);
    }

    private static void assertBreach(Planner<Spot, ?> planner, String... fragments) {
        assertBreachOf(() -> planner.search(START, simulations(100)), fragments);
    }

    private static void assertBreachOf(ThrowingCallable call, String... fragments) {
        assertThatExceptionOfType(ModelException.class).isThrownBy(call).withMessageContainingAll(fragments);
    }

    private static Arguments refusal(String message, ThrowingCallable call) {
        return Arguments.of(message, call);
    }

    private static StateTreeBuilder tree() {
        return Mcts.builder().planner(STATE_TREE).seed(1);
    }

    private static WuctBuilder wuct() {
        return Mcts.builder().planner(WUCT).seed(1);
    }

    private static DpwBuilder dpw() {
        return Mcts.builder().planner(DPW).seed(1);
    }

    private static KrUctBuilder krUct() {
        return Mcts.builder().planner(KR_UCT).seed(1);
    }
}
