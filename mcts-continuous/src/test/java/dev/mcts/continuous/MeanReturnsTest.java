package dev.mcts.continuous;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.api.Kernels.gaussian;
import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;
import static dev.mcts.continuous.Line.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Box;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.continuous.Line.Spot;
import dev.mcts.core.Mcts;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeanReturnsTest {
    @Test
    void reportsTheFinestCellOfTheSearchedState() {
        var planner = tree().build(Line.chain(1, 0));
        assertThat(cell(planner.search(new Spot(0.3, 0), simulations(0)))).isEmpty();

        // The first simulation makes the root, and a cell at depth d splits after 2^d visits.
        assertThat(cell(planner.search(new Spot(0.3, 0), simulations(4)))).contains(Box.of(0.25, 0.5));
        assertThat(cell(planner.search(new Spot(0.1, 0), simulations(0)))).contains(Box.of(0, 0.5));
        assertThat(cell(planner.search(new Spot(0.5, 0), simulations(0)))).contains(Box.of(0, 1));
    }

    @Test
    void aPointOutsideTheBoundsCountsAsOnTheEdge() {
        var planner = tree().build(Line.chain(1, 0));

        assertThat(cell(planner.search(new Spot(1e300, 0), simulations(4)))).contains(Box.of(0.75, 1));
        assertThat(cell(planner.search(new Spot(1, 0), simulations(0)))).contains(Box.of(0.75, 1));
        assertThat(cell(planner.search(new Spot(-1e300, 0), simulations(3)))).contains(Box.of(0, 0.25));
    }

    @Test
    void aRepeatedStateDeepensTheTreeOnlyLogarithmically() {
        assertThat(tree().build(Line.chain(1, 0))
                        .search(START, simulations(1 << 15))
                        .nodes())
                .isEqualTo(16);
    }

    @Test
    void depthEndsAtThirtyOrWhereThePartitionSays() {
        Partition<Spot> shallow = new Partition<>() {
            @Override
            public long cell(Spot spot, int depth) {
                assertThat(depth).isBetween(0, 2);
                return 0;
            }

            @Override
            public int maxDepth() {
                return 2;
            }
        };
        StateTreeBuilder eager = tree().splitThreshold(depth -> 0);

        assertThat(eager.problem(Line.chain(1, 0), shallow)
                        .build()
                        .search(START, simulations(100))
                        .nodes())
                .isEqualTo(3);
        assertThat(eager.kernel(gaussian(1))
                        .build(Line.chain(1, 0))
                        .search(START, simulations(100))
                        .nodes())
                .isEqualTo(31);
    }

    @Test
    void aKernelCarriesExperienceAcrossACellBoundary() {
        Line<String> slope = Line.of(1, List.of("on"), (spot, action, rng) -> spot.stay(spot.x()));
        ToDoubleFunction<StateTreeBuilder> justLeftOfTheMiddle = builder -> {
            var planner = builder.build(slope);
            planner.search(new Spot(0, 0), simulations(20));
            planner.search(new Spot(0.51, 0), simulations(20));
            return planner.search(new Spot(0.49, 0), simulations(0)).value();
        };

        assertThat(justLeftOfTheMiddle.applyAsDouble(tree())).isLessThan(0.1);
        assertThat(justLeftOfTheMiddle.applyAsDouble(tree().kernel(gaussian(0.5))))
                .isGreaterThan(0.2);
        assertThat(justLeftOfTheMiddle.applyAsDouble(tree().kernel(gaussian(1e-3))))
                .isEqualTo(justLeftOfTheMiddle.applyAsDouble(tree()));
    }

    @Test
    void aPriorIsWhereEveryEstimateStarts() {
        var planner = tree().uniformPrior(3, 10).build(Line.chain(1, 2));

        assertThat(planner.search(START, simulations(0)).value()).isEqualTo(10);
        planner.search(START, simulations(1));
        assertThat(planner.search(START, simulations(0)).value()).isEqualTo((3 * 10 + 2) / 4.0);
    }

    @Test
    void levelWeightsSayHowFarFineCellsOverruleCoarseOnes() {
        Line<String> slope = Line.of(1, List.of("on"), (spot, action, rng) -> spot.stay(spot.x()));
        var planner = tree().levelWeight(depth -> 1 + 2 * depth).build(slope);
        planner.search(new Spot(0, 0), simulations(1));
        planner.search(new Spot(1, 0), simulations(1));

        assertThat(planner.search(new Spot(1, 0), simulations(0)).value()).isEqualTo((1 + 3) / (2 + 3.0));
    }

    @Test
    void eachActionsTreeGrowsWithItsOwnVisits() {
        Line<Integer> bandit = Line.of(1, List.of(0, 1), (spot, action, rng) -> spot.stay(action));

        Decision<Integer> decision =
                tree().treePerAction(true).exploration(0).build(bandit).search(START, simulations(17));

        assertThat(decision.actions()).extracting(ActionStats::visits).containsExactly(16L, 1L);
        assertThat(decision.nodes()).isEqualTo(5 + 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 64, 65, 100, 1_000})
    void learnsFromTheLastOfManyAxes(int axes) {
        Line<Boolean> guessTheSide =
                new Line<>(
                        2,
                        spot -> ActionSpace.of(List.of(false, true)),
                        (spot, isRight, rng) -> spot.moveTo(
                                rng.nextDouble(), spot.time() == 1 && isRight == (spot.x() >= 0.5) ? 1 : 0)) {
                    @Override
                    public Box bounds() {
                        double[] ones = new double[axes];
                        Arrays.fill(ones, 1);
                        return Box.of(new double[axes], ones);
                    }

                    @Override
                    public double[] coordinates(Spot spot) {
                        double[] coordinates = new double[axes];
                        coordinates[axes - 1] = spot.x();
                        return coordinates;
                    }
                };

        Decision<Boolean> decision =
                tree().kernel(gaussian(0.1)).build(guessTheSide).search(START, simulations(500));

        assertThat(decision.value()).isGreaterThan(0.8);
        assertThat(decision.nodes()).isLessThan(200);
    }

    @Test
    void anAxisWithoutWidthIsHarmless() {
        Line<Integer> walk = Line.walk(3, 1);
        Line<Integer> flat = new Line<>(3, walk::actions, walk::step) {
            @Override
            public Box bounds() {
                return Box.of(new double[] {7, 0}, new double[] {7, 1});
            }

            @Override
            public double[] coordinates(Spot spot) {
                return new double[] {6 + spot.time(), spot.x()};
            }
        };

        assertThat(tree().kernel(gaussian(1))
                        .build(flat)
                        .search(START, simulations(100))
                        .actions())
                .isEqualTo(tree().kernel(gaussian(1))
                        .build(walk)
                        .search(START, simulations(100))
                        .actions());
    }

    /** Payoffs of 101 and 100 show that nothing assumes a sum of 0. */
    @Test
    void aGameIsSeenFromTheMoversSideThroughRepeatedTurns() {
        Map<String, List<String>> moves = Map.of(
                "start", List.of("draw", "bait", "again"),
                "bait", List.of("win", "win too", "loss"),
                "again", List.of("loss", "win"));
        Game<String, String> game = new Game<>() {
            @Override
            public int player(String state) {
                return state.equals("bait") ? 0 : 1;
            }

            @Override
            public List<String> actions(String state) {
                return moves.get(state);
            }

            @Override
            public String next(String state, String action) {
                return action;
            }

            @Override
            public boolean isTerminal(String state) {
                return !moves.containsKey(state);
            }

            @Override
            public double payoff(String state, int player) {
                return state.equals("draw") ? 100.5 : state.startsWith("win") == (player == 1) ? 101 : 100;
            }
        };
        var planner = tree().problem(game, (state, depth) -> depth == 0 ? 0 : state.hashCode())
                .build();

        Decision<String> decision = planner.search("start", simulations(1_000));

        assertThat(decision.action()).isEqualTo("again");
        assertThat(decision.value()).isCloseTo(101, within(0.05));
        assertThat(planner.search("bait", simulations(0)).action()).isEqualTo("loss");
    }

    private static Optional<Box> cell(Decision<?> decision) {
        return decision.detail(MemoryReport.class).orElseThrow().cell();
    }

    private static StateTreeBuilder tree() {
        return Mcts.builder().planner(STATE_TREE).lambda(0.7).seed(1);
    }
}
