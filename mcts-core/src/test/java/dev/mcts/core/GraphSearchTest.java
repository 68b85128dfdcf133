package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Named.named;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.api.StochasticGame;
import dev.mcts.core.fixtures.Mdps;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphSearchTest {
    /** A row of cells beside a drop. Action 0 goes back, 1 goes on, and 2 falls and starts again. Cell 10 is the goal. */
    private static final Mdp<Integer, Integer> CLIFF = Mdps.of(
            1,
            cell -> ActionSpace.range(0, 2),
            (cell, move, rng) -> move == 2 ? new Step<>(0, -100) : new Step<>(Math.max(0, cell + 2 * move - 1), -1),
            cell -> cell == 10);

    static Stream<Named<Supplier<UctSetup<Integer, Integer>>>> features() {
        return Stream.of(
                named("defaults", () -> uct(1).problem(CLIFF)),
                named("threads", () -> uct(1).threads(3).problem(CLIFF)),
                named("no reuse", () -> uct(1).reuse(false).problem(CLIFF)),
                named("a long horizon", () -> uct(1).horizon(25).problem(CLIFF)),
                named("widening", () -> uct(1).widenFiniteActions(0).problem(CLIFF)),
                named(
                        "PUCT",
                        () -> uct(1).selection(Selections.puct()).problem(CLIFF).evaluator(cell -> cell - 10.0)),
                named("priors", () -> uct(1).problem(CLIFF).priors(() -> (cell, moves, sink) -> sink.weight(1, 1))),
                named("an evaluator", () -> uct(1).problem(CLIFF).evaluator(cell -> 0)),
                named("a rollout policy", () -> uct(1).problem(CLIFF).rollout((cell, rng) -> rng.nextInt(2))),
                named(
                        "batches",
                        () -> uct(1).problem(CLIFF)
                                .batchEvaluator(4, () -> leaves -> leaves.forEach(leaf -> leaf.value(0, 0)))));
    }

    @ParameterizedTest
    @MethodSource("features")
    void findsTheWayAndItsValue(Supplier<UctSetup<Integer, Integer>> setup) {
        Planner<Integer, Integer> planner = setup.get().build();

        for (int cell = 0; cell < 3; cell++) {
            Decision<Integer> decision = planner.search(cell, simulations(2_000));

            assertThat(decision.principalVariation()).hasSize(10 - cell).containsOnly(1);
            assertThat(decision.value()).isCloseTo(cell - 10, within(0.1));
        }
    }

    @Test
    void keepsOneNodeForEachStateWhereverTheRootGoes() {
        Planner<Integer, Integer> planner = uct(1).treeView(50).build(CLIFF);
        Decision<Integer> first = planner.search(5, simulations(500));

        Decision<Integer> remembered = planner.search(0, simulations(0));

        // A header, three edges and three outcomes for each cell. The goal is not stored.
        assertThat(List.of(first.nodes(), remembered.nodes())).containsOnly(10 * 7 - 1L);
        assertThat(remembered.actions()).extracting(ActionStats::value).containsExactly(-10.0, -11.0, -110.0);
        assertThat(remembered.detail(TreeView.class).orElseThrow().nodes()).hasSize(50);
    }

    @Test
    void findsALargePrizeAtTheEndOfASlipperyChain() {
        Mdp<Integer, Integer> chain = Mdps.of(
                0.99,
                link -> ActionSpace.range(0, 2),
                (link, move, rng) -> move != link % 3
                        ? new Step<>(0, 0.01)
                        : link == 29
                                ? new Step<>(29, 1)
                                : new Step<>(Math.max(0, link + (rng.nextInt(4) == 0 ? -1 : 1)), 0),
                link -> false);

        for (int seed = 0; seed < 5; seed++) {
            assertThat(uct(seed).build(chain).search(0, simulations(1_000)).action())
                    .isZero();
        }
    }

    @Test
    void theBestOfManyEqualGamblesDoesNotLookLikeAGain() {
        Mdp<Integer, Integer> casino = Mdps.of(
                1,
                table -> ActionSpace.range(0, table == 0 ? 0 : 29),
                (table, bet, rng) ->
                        table == 0 ? new Step<>(1 + rng.nextInt(20), 0) : new Step<>(-1, rng.nextBoolean() ? 1 : -1),
                table -> table < 0);

        // With five draws a bet, the best at each table has made about 0.9.
        assertThat(uct(1).build(casino).search(0, simulations(3_000)).value()).isCloseTo(0, within(0.15));
    }

    @Test
    void takesTheShortWayWhereDawdlingCostsNothing() {
        Mdp<Integer, Integer> maze = Mdps.of(
                1,
                cell -> ActionSpace.range(-1, 1),
                (cell, move, rng) -> new Step<>(Math.max(0, cell + move), cell + move == 6 ? 1 : 0),
                cell -> cell == 6);

        for (int seed = 0; seed < 10; seed++) {
            Decision<Integer> decision = uct(seed).build(maze).search(0, simulations(300));

            assertThat(decision.principalVariation()).containsExactly(1, 1, 1, 1, 1, 1);
            assertThat(decision.value()).isCloseTo(1, within(0.001));
        }
    }

    /** Action 0 waits, 1 walks round a ring of three, and 2 gambles for 1. Before all that, 0.35 can be had for sure. */
    private static int ring(int place, int action, UniformRandomProvider rng) {
        if (place == 3) {
            return action == 2 ? -3 : 0;
        }
        return action == 2 ? (rng.nextDouble() < 0.3 ? -1 : -2) : (place + action) % 3;
    }

    private static double ringPayoff(int place) {
        return place == -1 ? 1 : place == -3 ? 0.35 : 0;
    }

    @Test
    void aWayRoundThatCostsNothingKeepsNoLuckyValue() {
        Mdp<Integer, Integer> mdp = Mdps.of(
                1,
                place -> ActionSpace.range(0, 2),
                (place, action, rng) -> {
                    int next = ring(place, action, rng);
                    return new Step<>(next, ringPayoff(next));
                },
                place -> place < 0);
        StochasticGame<Integer, Integer> game = new StochasticGame<>() {
            @Override
            public int players() {
                return 1;
            }

            @Override
            public int player(Integer place) {
                return 0;
            }

            @Override
            public ActionSpace<Integer> actions(Integer place) {
                return mdp.actions(place);
            }

            @Override
            public Integer next(Integer place, Integer action, UniformRandomProvider rng) {
                return ring(place, action, rng);
            }

            @Override
            public boolean isTerminal(Integer place) {
                return place < 0;
            }

            @Override
            public double payoff(Integer place, int player) {
                return ringPayoff(place) - 20;
            }
        };

        for (int seed = 0; seed < 10; seed++) {
            assertThat(uct(seed).build(mdp).search(3, simulations(20_000)).action())
                    .isEqualTo(2);
            assertThat(uct(seed).build(mdp).search(0, simulations(3_000)).value())
                    .isCloseTo(0.3, within(0.05));
            assertThat(uct(seed).build(mdp).search(0, simulations(300)).action())
                    .isNotZero();
            assertThat(uct(seed).build(game).search(0, simulations(300)).action())
                    .isNotZero();
            assertThat(uct(seed).build(game).search(3, simulations(20_000)).action())
                    .isEqualTo(2);
            assertThat(uct(seed).build(game).search(0, simulations(3_000)).value())
                    .isCloseTo(-19.7, within(0.05));
        }
    }

    @Test
    void oneSimulationOfWideStatesAddsFewOfThem() {
        Mdp<Double, Integer> wide = Mdps.of(
                1,
                x -> ActionSpace.range(1, 2_000),
                (x, push, rng) -> new Step<>(x + rng.nextDouble(), 0),
                x -> x > 500);

        assertThat(uct(1).build(wide).search(0.0, simulations(1)).nodes()).isLessThan(50_000);
    }

    @Test
    void anEndlessProblemWithoutADiscountMovesToTheBetterRound() {
        // Staying pays 1 a step in state 0 and 2 in state 1. A move costs 20.
        Mdp<Integer, Integer> towns = Mdps.of(
                1,
                town -> ActionSpace.range(0, 1),
                (town, moves, rng) -> moves == 1 ? new Step<>(1 - town, -20) : new Step<>(town, 1 + town),
                town -> false);

        Decision<Integer> decision = uct(1).build(towns).search(0, simulations(1_000));

        assertThat(decision.action()).isEqualTo(1);
        assertThat(decision.value()).isCloseTo(2 * 199 - 20, withinPercentage(1));
    }

    @Test
    void aHorizonMakesTheStepsLeftPartOfAState() {
        // Cashing in pays as much as was saved, and saving costs 0.5.
        Mdp<Integer, Integer> saving = Mdps.of(
                1,
                saved -> ActionSpace.range(0, 1),
                (saved, saves, rng) -> saves == 1 ? new Step<>(1, -0.5) : new Step<>(saved, saved),
                saved -> false);

        assertThat(uct(1).horizon(1).build(saving).search(0, simulations(200)).action())
                .isZero();
        assertThat(uct(1).horizon(4).build(saving).search(0, simulations(200)).value())
                .isEqualTo(2.5);
    }

    @Test
    void recyclingKeepsTheShareOfRareOutcomes() {
        // One time in ten the walk goes to one of many states that each cost 10.
        Mdp<Integer, Integer> risky = Mdps.of(
                1,
                state -> ActionSpace.range(0, 0),
                (state, action, rng) -> state == 0
                        ? new Step<>(rng.nextInt(10) == 0 ? 2 + rng.nextInt(1_000) : 1, 0)
                        : new Step<>(-1, state == 1 ? 0 : -10),
                state -> state < 0);

        Decision<Integer> decision = uct(1).maxNodes(50).build(risky).search(0, simulations(20_000));

        assertThat(decision.nodes()).isLessThanOrEqualTo(50);
        assertThat(decision.value()).isCloseTo(-1, within(0.1));
    }

    @Test
    void statesThatNeverRepeatTakeNoMoreNodesThanInATree() {
        Mdp<Double, Integer> drift = Mdps.of(
                1, x -> ActionSpace.range(0, 3), (x, push, rng) -> new Step<>(x + rng.nextDouble(), push), x -> x > 20);
        Function<UctBuilder, Long> nodes = builder -> {
            Planner<Double, Integer> planner = builder.build(drift);
            planner.search(0.0, simulations(100));
            return planner.search(1.0, simulations(1_000)).nodes();
        };

        assertThat(nodes.apply(uct(1))).isEqualTo(nodes.apply(uct(1).textbook()));
    }

    @Test
    void aLargeGraphIsCopiedInMidSearchWithItsValues() {
        // A step pays for the cells that it passes, so every way to the end is worth the same.
        int end = 5_000;
        Mdp<Integer, Integer> track = Mdps.of(
                1,
                cell -> ActionSpace.range(0, 2),
                (cell, move, rng) -> {
                    int next = cell < 0 ? 0 : Math.min(end, cell + 1 + 4 * move + rng.nextInt(4));
                    return new Step<>(next, next - cell);
                },
                cell -> cell == end);
        Planner<Integer, Integer> planner = uct(1).build(track);
        planner.search(-1, simulations(1));

        Decision<Integer> decision = planner.search(0, simulations(1_500));

        assertThat(decision.nodes()).isGreaterThan(70_000);
        assertThat(visits(decision)).isEqualTo(1_501);
        assertThat(decision.value()).isCloseTo(end, within(1e-6));
        // Only a copy drops what the root does not reach.
        assertThat(visits(planner.search(-1, simulations(0)))).isZero();
    }

    @Test
    void aFirstEstimateThatIsFarOffIsDroppedWhereStatesHardlyRepeat() {
        // A negative number leads to others that never repeat. From 0 the one action leads to 1, where both end the
        // episode.
        Mdp<Double, Integer> mdp = Mdps.of(
                1,
                x -> ActionSpace.range(0, x == 1 ? 1 : 0),
                (x, action, rng) -> new Step<>(x < 0 ? x - rng.nextDouble() : x + 1, 0),
                x -> x == 2);
        Planner<Double, Integer> planner =
                uct(1).problem(mdp).evaluator(x -> x == 1 ? -1_000 : 0).build();
        planner.search(-1.0, simulations(2_000));

        assertThat(planner.search(0.0, simulations(30)).value()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e3, 1e20, 1e300})
    void aPenaltyLeavesNoTraceWhereStatesHardlyRepeat(double penalty) {
        // A negative number leads to others that never repeat. From 0, three sure steps pay 1 each, and then one action
        // costs.
        Mdp<Double, Integer> mdp = Mdps.of(
                1,
                x -> ActionSpace.range(0, x == 3 ? 1 : 0),
                (x, action, rng) -> new Step<>(x < 0 ? x - rng.nextDouble() : x + 1, action == 1 ? -penalty : 1),
                x -> x == 4);

        for (int seed = 0; seed < 5; seed++) {
            Planner<Double, Integer> planner =
                    uct(seed).problem(mdp).rolloutLimit(4).build();
            planner.search(-1.0, simulations(2_000));

            assertThat(planner.search(0.0, simulations(100)).value()).isCloseTo(4, within(1e-6));
        }
    }

    @Test
    void theRootsFirstLeaderDoesNotWinJustByBeingSearched() {
        // A state is its line of actions and coins. Both first actions lead to the same choices, of which a careless
        // one costs.
        Mdp<Long, Integer> mdp = Mdps.of(
                1,
                line -> ActionSpace.range(0, 1),
                (line, action, rng) ->
                        new Step<>(4 * line + 2 * action + rng.nextInt(2), line == 1 ? 0.1 * action : action),
                line -> line >= 1L << 20);

        for (int seed = 0; seed < 5; seed++) {
            assertThat(uct(seed).build(mdp).search(1L, simulations(5_000)).actions())
                    .allSatisfy(action -> assertThat(action.visits()).isGreaterThan(1_250));
        }
    }

    @Test
    void eachPlayerOfADiceGameGetsTheirOwnBest() {
        // Whoever rolls a six first wins. Passing hands the die over. The state is the mover, or 2 + the winner.
        StochasticGame<Integer, String> race = new StochasticGame<>() {
            @Override
            public int player(Integer state) {
                return state;
            }

            @Override
            public ActionSpace<String> actions(Integer state) {
                return ActionSpace.of(List.of("pass", "roll"));
            }

            @Override
            public Integer next(Integer state, String action, UniformRandomProvider rng) {
                return action.equals("roll") && rng.nextInt(6) == 0 ? 2 + state : 1 - state;
            }

            @Override
            public boolean isTerminal(Integer state) {
                return state >= 2;
            }

            @Override
            public double payoff(Integer state, int player) {
                return state - 2 == player ? 1_001 : 1_000;
            }
        };

        Decision<String> decision = uct(1).build(race).search(1, simulations(10_000));

        assertThat(decision.action()).isEqualTo("roll");
        assertThat(decision.value()).isCloseTo(1_000 + 6 / 11.0, within(0.02));
    }
}
