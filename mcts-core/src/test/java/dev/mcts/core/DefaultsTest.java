package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.choices;
import static dev.mcts.core.fixtures.Searches.stats;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.DrawnGame;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.spi.Selection;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small problems with plain answers, on which few or no settings must be right. */
class DefaultsTest {
    @Test
    void aHorizonNeverComparesSumsOverDifferentNumbersOfSteps() {
        // The state counts the days and the jobs taken, so that no two lines meet.
        Mdp<Long, Integer> wages = Mdps.of(
                1,
                days -> ActionSpace.range(0, 1),
                (days, job, rng) -> new Step<>(2 * days + job, 10 - job),
                days -> false);
        for (UctBuilder builder : List.of(uct(1), uct(1).textbook(), uct(1).transpositions(false))) {
            Planner<Long, Integer> planner = builder.horizon(5).build(wages);
            for (long days = 1; days < 64; days *= 2) {
                assertThat(planner.search(days, simulations(1_000)).value()).isBetween(47.0, 50.0);
                assertThat(planner.search(days, simulations(0)).action()).isZero();
                // An answer from memory may use the shorter sums, which the next search must not.
                assertThat(visits(planner.search(2 * days, simulations(0)))).isPositive();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 1e9, 1e300})
    void anAvoidablePenaltyHidesNoPrize(double penalty) {
        Mdp<Integer, Integer> ledge = Mdps.of(
                1,
                state -> ActionSpace.range(0, 1),
                (state, action, rng) -> state < 2 && action == 0
                        ? new Step<>(state + 1, 0)
                        : new Step<>(-1, state == 0 ? 0.5 : action == 0 ? 1 : -penalty),
                state -> state < 0);

        assertThat(choices(seed -> uct(seed).build(ledge).search(0, simulations(100))))
                .containsExactly(0);
        assertThat(uct(1).build(ledge).search(0, simulations(100)).value()).isEqualTo(1);
    }

    @Test
    void aProvenWinBeatsMovesThatOnlyLookAsGood() {
        // Every rollout of a slow move wins too, and no bound says that nothing better exists.
        Game<Integer, String> dawdle = new Game<>() {
            @Override
            public int player(Integer turn) {
                return turn % 2;
            }

            @Override
            public List<String> actions(Integer turn) {
                return turn % 2 == 0 ? List.of("slow", "win", "slower") : List.of("slow", "slower");
            }

            @Override
            public Integer next(Integer turn, String action) {
                return action.equals("win") ? -1 : turn + 1;
            }

            @Override
            public boolean isTerminal(Integer turn) {
                return turn < 0;
            }

            @Override
            public double payoff(Integer turn, int player) {
                return 1 - 2 * player;
            }
        };

        assertThat(choices(seed -> uct(seed).build(dawdle).search(0, simulations(100))))
                .containsExactly("win");
    }

    @Test
    void anEvaluatorAloneReplacesRollouts() {
        UctSetup<Integer, Integer> setup = uct(1).problem(Mdps.line(1, 1, 2, 4)).evaluator(state -> 100);

        assertThat(setup.build().search(0, simulations(1)).value()).isEqualTo(101);
        assertThat(setup.rolloutLimit(5).build().search(0, simulations(1)).value())
                .isEqualTo(7);
    }

    @Test
    void priorWeightsSteerTheDefaultRuleAndExperienceOverrulesThem() {
        for (UctBuilder builder : List.of(uct(1), uct(1).textbook())) {
            UctSetup<Integer, Integer> even =
                    builder.problem(Mdps.bandit(0, 0, 0, 0)).priors(() -> (state, arms, sink) -> sink.weight(2, 1));
            UctSetup<Integer, Integer> batched = builder.problem(Mdps.bandit(0, 0, 0, 1))
                    .batchEvaluator(
                            4,
                            () -> leaves -> leaves.forEach(leaf -> {
                                leaf.value(0, 0);
                                leaf.weight(2, 1);
                            }));

            assertThat(stats(even.build().search(0, simulations(40)), 2).visits())
                    .isGreaterThan(30);
            assertThat(stats(batched.build().search(0, simulations(20)), 2).visits())
                    .isGreaterThan(15);
            assertThat(batched.build().search(0, simulations(2_000)).action()).isEqualTo(3);
        }
    }

    @Test
    void everyHookThatValuesMustKeepWithinTheDeclaredPayoffs() {
        Supplier<UctSetup<DrawnGame.Node, String>> setup = () -> uct(1).problem(DrawnGame.BOUNDED);
        DrawnGame.Node start = DrawnGame.after("start", 3, DrawnGame.end("draw", 0, 0));
        List<UctSetup<DrawnGame.Node, String>> setups = List.of(
                setup.get().evaluator((board, player) -> 35),
                setup.get()
                        .rolloutFactory(() -> (board, steps, rng, returns) ->
                                IntStream.of(0, 1).forEach(player -> returns.set(player, 35))),
                setup.get()
                        .batchEvaluator(
                                2,
                                () -> leaves -> leaves.forEach(
                                        leaf -> IntStream.of(0, 1).forEach(player -> leaf.value(player, 35)))));

        assertThat(setups)
                .allSatisfy(broken -> assertThatThrownBy(() -> broken.build().search(start, simulations(9)))
                        .isInstanceOf(ModelException.class)
                        .hasMessageContainingAll("35.0", "maxPayoff() declare"));
    }

    @Test
    void aChoiceAmongVeryManyActionsReadsFewOfThem() {
        int actions = 20_000;
        AtomicLong read = new AtomicLong();
        Selection counted = (edges, exploration) -> {
            read.addAndGet(edges.size());
            return Selections.ucb1().select(edges, exploration);
        };

        Decision<Integer> decision = uct(1).selection(counted)
                .build(Mdps.oneStep(ActionSpace.range(1, actions), arm -> arm == 12_345 ? 1 : 0))
                .search(0, simulations(actions + 2_000));

        assertThat(decision.action()).isEqualTo(12_345);
        assertThat(decision.actions()).allMatch(stats -> stats.visits() > 0);
        assertThat(read.get() / decision.simulations()).isLessThan(actions / 20);
    }

    @Test
    void theSolverFinishesAStateWithVeryManyMoves() {
        DrawnGame.Node[] ends = IntStream.range(0, 5_000)
                .mapToObj(move -> DrawnGame.end("m" + move, move == 77 ? 1 : 0, 0))
                .toArray(DrawnGame.Node[]::new);

        Decision<String> decision =
                uct(1).build(DrawnGame.UNBOUNDED).search(DrawnGame.turn("", 0, ends), simulations(20_000));

        assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
        assertThat(decision.action()).isEqualTo("m77");
    }

    @Test
    void aConstantHashCodeCostsABoundedNumberOfComparisons() {
        AtomicLong comparisons = new AtomicLong();
        record Blurred(int number, int depth, AtomicLong comparisons) {
            @Override
            public boolean equals(Object other) {
                comparisons.incrementAndGet();
                return other instanceof Blurred blurred && blurred.number == number && blurred.depth == depth;
            }

            @Override
            public int hashCode() {
                return 0;
            }
        }
        Mdp<Blurred, Integer> mdp = Mdps.of(
                1,
                state -> ActionSpace.range(0, 1),
                (state, action, rng) -> new Step<>(new Blurred(rng.nextInt(), state.depth + 1, comparisons), action),
                state -> state.depth == 2);

        Decision<Integer> decision = uct(1).build(mdp).search(new Blurred(0, 0, comparisons), simulations(10_000));

        assertThat(decision.action()).isEqualTo(1);
        assertThat(comparisons.get() / 10_000).isLessThan(600);
    }
}
