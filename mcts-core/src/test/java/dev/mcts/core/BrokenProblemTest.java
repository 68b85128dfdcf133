package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.DrawnGame.end;
import static dev.mcts.core.fixtures.DrawnGame.turn;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.fixtures.DrawnGame;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.TicTacToe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A problem that breaks its contract gets a message with the method, the state and the action. */
class BrokenProblemTest {
    @SuppressWarnings("ArrayRecordComponent") // That is the fault.
    record Cells(int[] marks) {}

    static final class Counter {
        int count;
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void aNumberThatIsNotFinite(double bad) {
        assertFault(uct(1).build(Mdps.line(1, 0, 0, bad)), 0, "step(2, 0) gave the reward " + bad);
        assertFault(uct(1).build(DrawnGame.UNBOUNDED), turn("", 0, end("x", 0, bad)), ", 1) returned " + bad);
        assertFault(
                uct(1).horizon(3)
                        .problem(Mdps.endless(1))
                        .evaluator(state -> bad)
                        .build(),
                0,
                "evaluator(1) returned " + bad);
        assertFault(
                uct(1).problem(Mdps.endless(1))
                        .rolloutFactory(() -> (leaf, steps, rng, returns) -> returns.set(0, bad))
                        .build(),
                0,
                "Rollout.run(1) left player 0 the return " + bad);
    }

    @Test
    void finiteRewardsThatAddUpToInfinity() {
        assertFault(uct(1).build(Mdps.line(1, 1e308, 1e308)), 0, "add up to Infinity");
        assertFault(uct(1).build(Mdps.line(1, 0, 1e308, 1e308)), 0, "add up to Infinity");
    }

    @Test
    void aPayoffBeyondTheDeclaredBounds() {
        assertFault(uct(1).build(DrawnGame.BOUNDED), turn("", 0, end("x", 2, 0)), "declare -1.0 to 1.0");
    }

    @Test
    void aNull() {
        ActionSpace<Integer> one = ActionSpace.range(7, 7);
        assertFault(broken(state -> null, (state, action, rng) -> null), 0, "actions(0) returned null");
        assertFault(broken(state -> one, (state, action, rng) -> null), 0, "step(0, 7) returned null");
        assertFault(
                broken(state -> one, (state, action, rng) -> new Step<>(null, 0)), 0, "step(0, 7) gave a null state");
        assertFault(
                broken(state -> ActionSpace.of(Arrays.asList(1, 2, 3, null)), (state, action, rng) -> new Step<>(1, 0)),
                0,
                "actions(0) gave a null action");
        assertFault(
                broken(state -> ActionSpace.sampled(rng -> null), (state, action, rng) -> new Step<>(1, 0)),
                0,
                "actions(0) gave a null action");
        assertFault(
                uct(1).problem(Mdps.endless(1)).rollout((state, rng) -> null).build(), 0, "rollout(1) returned null");
    }

    @Test
    void aNullFromAGame() {
        TicTacToe noNext = new TicTacToe() {
            @Override
            public String next(String board, Integer cell) {
                return board.equals(EMPTY) ? super.next(board, cell) : null;
            }
        };
        TicTacToe noPlayout = new TicTacToe() {
            @Override
            public String playout(String board, UniformRandomProvider rng) {
                return null;
            }
        };

        assertFault(uct(1).build(noNext), TicTacToe.EMPTY, "next(");
        assertFault(uct(1).horizon(9).build(noNext), TicTacToe.EMPTY, "next(");
        assertFault(uct(1).build(noPlayout), TicTacToe.EMPTY, "playout(");
    }

    @Test
    void noActionsInALiveState() {
        assertFault(
                broken(
                        state -> ActionSpace.of(state < 3 ? List.of(1) : List.of()),
                        (state, action, rng) -> new Step<>(state + 1, 0)),
                0,
                "actions(3) is empty, but isTerminal says the state is live");
    }

    @Test
    void aPlayerOutOfRange() {
        assertFault(
                uct(1).build(DrawnGame.BOUNDED),
                turn("", 2, end("x", 0, 0)),
                "returned 2, but players count from 0 to 1");
    }

    @Test
    void badConstantsAreRefusedAtOnce() {
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> uct(1).build(Mdps.endless(1.5)))
                .withMessage("discount() returned 1.5, but it must be from 0 to 1.");
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> uct(1).build(new DrawnGame(0, 0, 1)))
                .withMessageContaining("players() returned 0");
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> uct(1).build(new DrawnGame(2, 1, 0)))
                .withMessageContaining("admit no payoff");
    }

    @Test
    void aRecordThatHoldsAnArray() {
        Mdp<Cells, Integer> mdp = Mdps.of(
                1,
                cells -> ActionSpace.range(0, 1),
                (cells, action, rng) -> new Step<>(new Cells(cells.marks().clone()), 0),
                cells -> false);

        assertFault(uct(1).build(mdp), new Cells(new int[2]), "a record that holds an array");
    }

    @Test
    void aTransitionThatChangesItsArgument() {
        Mdp<List<Integer>, Integer> mdp = Mdps.of(
                1,
                moves -> ActionSpace.range(4, 4),
                (moves, action, rng) -> {
                    moves.add(action);
                    return new Step<>(moves, 0);
                },
                moves -> moves.size() > 5);

        assertFault(uct(1).build(mdp), new ArrayList<>(), "step([], 4) changed the state it was given");
    }

    @Test
    void aChangeThatEqualsCannotSee() {
        assertFault(changing((int[] marks) -> marks[0]++), new int[1], "changed the state it was given");
        assertFault(changing((Cells cells) -> cells.marks[0]++), new Cells(new int[1]), "changed the state");
        assertFault(changing((Counter counter) -> counter.count++), new Counter(), "changed the state");
    }

    @Test
    void aStateThatStaysPutMayFillACache() {
        Planner<Counter, Integer> planner = changing(counter -> counter.count = 7);

        assertThat(planner.search(new Counter(), simulations(10)).simulations()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aWallDoesNotHideAnArrayInARecord(int blocked) {
        Mdp<Cells, Integer> mdp = Mdps.of(
                0.5,
                cells -> ActionSpace.range(0, 1),
                (cells, action, rng) -> new Step<>(action == blocked ? cells : new Cells(new int[] {1}), 0),
                cells -> false);

        assertFault(uct(1).build(mdp), new Cells(new int[1]), "a record that holds an array");
    }

    @Test
    void aRuleThatPicksNoEdge() {
        assertFault(
                uct(1).selection((edges, c) -> -1).build(Mdps.bandit(1, 2)),
                0,
                "Selection.select returned -1 for 2 edges");
    }

    @Test
    void aFailedSearchKeepsWhatWasLearned() {
        AtomicInteger steps = new AtomicInteger();
        Planner<Integer, Integer> planner = uct(1).build(Mdps.oneStep(
                ActionSpace.range(0, 1), arm -> steps.incrementAndGet() == 150 ? Double.NaN : arm));
        planner.search(0, simulations(100));

        assertFault(planner, 0, "NaN");

        Decision<Integer> after = planner.search(0, simulations(0));
        assertThat(visits(after)).isBetween(100L, 150L);
        assertThat(after.actions()).extracting(ActionStats::value).containsExactly(1.0, 0.0);
    }

    private static <S> Planner<S, Integer> changing(Consumer<S> change) {
        Mdps.Transition<S, Integer> inPlace = (state, action, rng) -> {
            change.accept(state);
            return new Step<>(state, 0);
        };
        return uct(1).build(Mdps.of(0.5, state -> ActionSpace.range(0, 1), inPlace, state -> false));
    }

    private static Planner<Integer, Integer> broken(
            Function<Integer, ActionSpace<Integer>> actions, Mdps.Transition<Integer, Integer> transition) {
        return uct(1).build(Mdps.of(1, actions, transition, state -> false));
    }

    private static <S> void assertFault(Planner<S, ?> planner, S state, String message) {
        assertThatExceptionOfType(ModelException.class)
                .isThrownBy(() -> planner.search(state, simulations(100)))
                .withMessageContaining(message);
    }
}
