package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.api.Kernels.gaussian;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.Line.ENDLESS;
import static dev.mcts.continuous.Line.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Box;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Randoms;
import dev.mcts.api.Step;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.continuous.Pasture.Field;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.Mcts;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

/** The state tree with its default method, fitted values. */
class StateTreeTest {
    private static final PastureOptimum OPTIMUM = new PastureOptimum();
    private static final double[] STOCKS = {0.1, 0.3, 0.6, 0.9};
    private static final Field HALF_GROWN = new Field(0.5, 0.5);

    /** Means over some starts, as shares of the optimal value. */
    private record Errors(double regret, double valueError) {}

    @Test
    void actionAndValueApproachTheOptimum() {
        Errors early = errors(tree(), Pasture.PLAIN, 1);
        Errors late = errors(tree(), Pasture.PLAIN, 100);

        assertThat(late.regret()).isLessThan(0.001).isLessThan(early.regret() / 2);
        assertThat(late.valueError()).isLessThan(0.01).isLessThan(early.valueError() / 2);
    }

    @Test
    void anAxisThatDoesNotAffectTheValueCostsLittle() {
        Errors errors = errors(tree(), new Pasture(1, 1, 1), 100);

        assertThat(errors.regret()).isLessThan(0.002);
        assertThat(errors.valueError()).isLessThan(0.02);
    }

    @Test
    void aKernelOfAnyWidthChangesTheFitAndDoesNoHarm() {
        Errors plain = errors(tree(), Pasture.PLAIN, 30);
        for (double bandwidth : new double[] {0.002, 0.05, 1}) {
            Errors errors = errors(tree().kernel(gaussian(bandwidth)), Pasture.PLAIN, 30);

            assertThat(errors).isNotEqualTo(plain);
            assertThat(errors.regret()).isLessThan(0.002);
        }
    }

    /** Powers of two scale every number exactly. */
    @Test
    void theUnitsOfRewardsAndAxesChangeNoDecision() {
        List<ActionStats<Double>> plain = tree().build(new Pasture(1, 1, 1))
                .search(HALF_GROWN, simulations(30))
                .actions();

        assertThat(tree().build(new Pasture(0x1p20, 0x1p-40, 0x1p-9))
                        .search(HALF_GROWN, simulations(30))
                        .actions())
                .map(stats -> ActionStats.of(stats.action(), stats.visits(), stats.value() * 0x1p40))
                .isEqualTo(plain);
    }

    @Test
    void avoidsAnActionThatIsFatalOneTimeInTwenty() {
        Line<String> bridge = Line.of(5, List.of("run", "walk"), (spot, action, rng) -> {
            boolean falls = rng.nextDouble() < 0.05 && action.equals("run");
            return falls
                    ? new Step<>(new Spot(0, 5), -5)
                    : spot.moveTo(rng.nextDouble(), action.equals("run") ? 1 : 0.95);
        });

        for (int seed = 0; seed < 20; seed++) {
            Decision<String> decision = tree().seed(seed).build(bridge).search(START, simulations(50));

            assertThat(decision.action()).isEqualTo("walk");
            assertThat(decision.value()).isCloseTo(5 * 0.95, within(0.25));
        }
    }

    /** Each step costs 1, so a spot where time once ran out would look like a goal nearer than the real one. */
    @Test
    void aHiddenTimeLimitIsNoGoal() {
        Line<Integer> corridor =
                new Line<>(
                        20,
                        spot -> ActionSpace.range(-1, 1),
                        (spot, move, rng) ->
                                spot.moveTo(Math.max(0, spot.x() + 0.06 * move + rng.nextDouble(-0.01, 0.01)), -1)) {
                    @Override
                    public boolean isTerminal(Spot spot) {
                        return spot.x() >= 1 || super.isTerminal(spot);
                    }

                    @Override
                    public int stage(Spot spot) {
                        return 0;
                    }
                };

        for (int seed = 0; seed < 10; seed++) {
            Decision<Integer> decision = tree().seed(seed).build(corridor).search(new Spot(0.13, 0), simulations(200));

            assertThat(decision.action()).isEqualTo(1);
            assertThat(decision.value()).isCloseTo(-15, within(1.5));
        }
    }

    @Test
    void theValueEndsAtAHiddenTimeLimit() {
        Line<Integer> wages =
                new Line<>(
                        30, spot -> ActionSpace.range(1, 2), (spot, wage, rng) -> spot.moveTo(rng.nextDouble(), wage)) {
                    @Override
                    public int stage(Spot spot) {
                        return 0;
                    }
                };

        assertThat(tree().build(wages).search(START, simulations(100)).value()).isCloseTo(60, within(1.0));
    }

    /** Each backup moves all values by the fixed cost, which dwarfs what the actions differ by. */
    @Test
    void aFixedCostOfEndlessPlayHidesNoDifference() {
        for (double discount : new double[] {0.999, 1}) {
            Line<Integer> walk = Line.walk(ENDLESS, 1);
            Line<Integer> costly =
                    new Line<>(ENDLESS, walk::actions, (spot, move, rng) -> {
                        Step<Spot> step = walk.step(spot, move, rng);
                        return new Step<>(step.state(), step.reward() - 101);
                    }) {
                        @Override
                        public double discount() {
                            return discount;
                        }
                    };
            double steps = discount == 1 ? 200 : 1_000;

            for (int seed = 0; seed < 5; seed++) {
                Decision<Integer> decision = tree().seed(seed).build(costly).search(START, simulations(20));

                assertThat(decision.action()).isEqualTo(1);
                assertThat(decision.value() / steps).isCloseTo(-100, within(0.1));
            }
        }
    }

    /** Progress pays, so before the goal is found, play seems to earn for ever. */
    @Test
    void aGoalThatIsFoundLateStillCounts() {
        Line<Integer> track =
                new Line<>(ENDLESS, spot -> ActionSpace.range(-1, 1), (spot, move, rng) -> {
                    double x = Math.max(0, spot.x() + 0.02 * move + rng.nextDouble(-0.005, 0.005));
                    return spot.moveTo(x, x >= 1 ? 10 : x - spot.x() - 0.001);
                }) {
                    @Override
                    public boolean isTerminal(Spot spot) {
                        return spot.x() >= 1;
                    }
                };

        for (int seed = 0; seed < 5; seed++) {
            assertThat(tree().seed(seed)
                            .build(track)
                            .search(new Spot(0, 0), simulations(20))
                            .value())
                    .isCloseTo(11, within(3.0));
        }
    }

    /** The first action tried leads into the pit, so that at first every way seems to end there. */
    @Test
    void looksPastAPitBesideTheStart() {
        Line<Double> brink =
                new Line<>(ENDLESS, spot -> ActionSpace.sampled(rng -> rng.nextDouble()), (spot, turn, rng) -> {
                    double x = spot.x() + 0.05 * Math.cos(2 * Math.PI * turn) + rng.nextDouble(-0.005, 0.005);
                    return spot.moveTo(x, x <= 0 ? -0.5 : x >= 1 ? 1 : -0.001);
                }) {
                    @Override
                    public boolean isTerminal(Spot spot) {
                        return spot.x() <= 0 || spot.x() >= 1;
                    }
                };

        for (int seed = 0; seed < 20; seed++) {
            assertThat(tree().seed(seed)
                            .build(brink)
                            .search(new Spot(0.0375, 0), simulations(50))
                            .value())
                    .isPositive();
        }
    }

    @Test
    void theFirstWalkOfALongEpisodeEndsWithTheBudget() {
        AtomicInteger steps = new AtomicInteger();
        Line<Integer> year = new Line<>(365, spot -> ActionSpace.range(0, 20), (spot, action, rng) -> {
            steps.incrementAndGet();
            return spot.moveTo(rng.nextDouble(), action);
        });

        assertThat(tree().build(year)
                        .search(START, Budget.until(() -> steps.get() >= 500))
                        .action())
                .isEqualTo(20);
        assertThat(steps.get()).isLessThan(600);
    }

    @Test
    void explorationFindsAPrizeBeyondALongDetour() {
        Line<Boolean> ledge = Line.of(15, List.of(false, true), (spot, walks, rng) -> {
            return walks ? spot.moveTo(rng.nextDouble(), spot.time() == 14 ? 100 : 0) : new Step<>(new Spot(0, 15), 60);
        });

        assertThat(tree().build(ledge).search(START, simulations(100)).value()).isCloseTo(100, within(1e-9));
        assertThat(tree().exploration(0)
                        .build(ledge)
                        .search(START, simulations(100))
                        .value())
                .isEqualTo(60);
    }

    /** Stored states are far too sparse in six axes, so this takes the open-loop plan. */
    @Test
    void steersManyAxesPrecisely() {
        int axes = 6;
        double[] ones = new double[axes];
        Arrays.fill(ones, 1);
        Box cube = Box.of(new double[axes], ones);
        Line<List<Double>> aim = new Line<>(8, spot -> ActionSpace.box(cube), (spot, shares, rng) -> {
            double miss =
                    shares.stream().mapToDouble(x -> (x - 0.3) * (x - 0.3)).sum();
            return spot.moveTo(Randoms.normal(rng, 0.5, 0.1), -miss);
        });

        assertThat(tree().build(aim).search(START, simulations(20)).action())
                .allSatisfy(share -> assertThat(share).isCloseTo(0.3, within(0.08)));
    }

    @Test
    void withoutChanceItNeverEndsBelowTheValueThatItReported() {
        Line<Integer> rugged = Line.of(25, List.of(1, 2, 3), (spot, stride, rng) -> {
            double x = (7.3 * spot.x() + 0.31 * stride) % 1;
            return spot.moveTo(x, x);
        });
        var planner = tree().build(rugged);
        UniformRandomProvider world = RandomSource.SPLIT_MIX_64.create(1L);
        double promised = Double.NEGATIVE_INFINITY;
        double earned = 0;

        for (Spot spot = START; !rugged.isTerminal(spot); ) {
            Decision<Integer> decision = planner.search(spot, simulations(3));
            promised = Math.max(promised, earned + decision.value());
            Step<Spot> step = rugged.step(spot, decision.action(), world);
            earned += step.reward();
            spot = step.state();
        }

        assertThat(earned).isCloseTo(promised, within(1e-9)).isGreaterThan(17);
    }

    @Test
    void searchesAListOfAnyLengthAndASamplerWithoutATest() {
        List<ActionSpace<Integer>> spaces =
                List.of(ActionSpace.range(0, 999_999_999), ActionSpace.sampled(rng -> rng.nextInt(1_000_000_000)));
        for (ActionSpace<Integer> space : spaces) {
            Line<Integer> aim = new Line<>(2, spot -> space, (spot, n, rng) -> spot.stay(-Math.abs(n / 1e9 - 0.37)));

            assertThat(tree().build(aim).search(START, simulations(100)).action() / 1e9)
                    .isCloseTo(0.37, within(0.01));
        }
    }

    @Test
    void goesOnLearningWhereStagesCountUpForEver() {
        Line<Boolean> invest =
                new Line<>(
                        ENDLESS,
                        spot -> ActionSpace.of(List.of(false, true)),
                        (spot, sows, rng) -> spot.moveTo(sows ? 1 : 0, 5 * spot.x() - (sows ? 1 : 0))) {
                    @Override
                    public double discount() {
                        return 0.5;
                    }

                    @Override
                    public int stage(Spot spot) {
                        return spot.time();
                    }
                };
        var planner = tree().maxNodes(100).build(invest);

        for (int day = 0; day < 150; day++) {
            assertThat(planner.search(new Spot(0, day), simulations(10)).value())
                    .isGreaterThan(2.5);
        }
    }

    @Test
    void cellsAreFinerWhereSimulationsPass() {
        var planner = tree().build(Pasture.PLAIN);
        planner.search(HALF_GROWN, simulations(100));

        Box cell = planner.search(HALF_GROWN, simulations(0))
                .detail(MemoryReport.class)
                .flatMap(MemoryReport::cell)
                .orElseThrow();

        assertThat(cell.low(0)).isEqualTo(0.5);
        assertThat(cell.high(0)).isLessThan(0.7);
    }

    @Test
    void actionWideningSaysHowManyDrawnActionsAreKept() {
        assertThat(tree().actionWidening(1, 0)
                        .build(Pasture.PLAIN)
                        .search(HALF_GROWN, simulations(30))
                        .actions()
                        .size())
                .isLessThan(tree().actionWidening(9, 0)
                        .build(Pasture.PLAIN)
                        .search(HALF_GROWN, simulations(30))
                        .actions()
                        .size());
    }

    @Test
    void everySettingOfMeanReturnsSelectsThem() {
        List<UnaryOperator<StateTreeBuilder>> settings = List.of(
                builder -> builder.lambda(0.5),
                builder -> builder.innerExploration(2),
                builder -> builder.finalChoice(FinalChoice.MOST_VISITS),
                builder -> builder.fixedExploration(1),
                builder -> builder.levelWeight(depth -> 1),
                builder -> builder.splitThreshold(depth -> 1),
                builder -> builder.compression(Math::sqrt),
                builder -> builder.treePerAction(true),
                builder -> builder.uniformPrior(1, 0),
                StateTreeBuilder::thesisPreset);

        for (UnaryOperator<StateTreeBuilder> setting : settings) {
            assertThat(walkDecision(setting.apply(tree())))
                    .isEqualTo(walkDecision(setting.apply(tree()).meanReturns()))
                    .isNotEqualTo(walkDecision(tree()));
        }
    }

    private static List<ActionStats<Integer>> walkDecision(StateTreeBuilder builder) {
        return builder.build(Line.walk(3, 1)).search(START, simulations(20)).actions();
    }

    private static Errors errors(StateTreeBuilder builder, Pasture pasture, int simulations) {
        double regret = 0;
        double valueError = 0;
        for (double grass : STOCKS) {
            Decision<Double> decision = builder.build(pasture).search(new Field(grass, 0.5), simulations(simulations));
            double best = OPTIMUM.value(grass);
            regret += Math.max(0, 1 - OPTIMUM.value(grass, decision.action()) / best);
            valueError += Math.abs(decision.value() / best - 1);
        }
        return new Errors(regret / STOCKS.length, valueError / STOCKS.length);
    }

    private static StateTreeBuilder tree() {
        return Mcts.builder().planner(STATE_TREE).seed(1);
    }
}
