package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.choices;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.TicTacToe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeCapTest {
    @ParameterizedTest
    @ValueSource(ints = {10, 11, 25, 100, 1_000})
    void aFullTreeKeepsSearchingWithinItsCap(int cap) {
        List<Long> sizes = new ArrayList<>();

        Decision<Integer> decision = uct(1).solver(false)
                .maxNodes(cap)
                .build(new TicTacToe())
                .search(TicTacToe.EMPTY, simulations(3_000), Duration.ofNanos(1), soFar -> sizes.add(soFar.nodes()));

        assertThat(visits(decision)).isEqualTo(3_000);
        assertThat(sizes).isNotEmpty().allMatch(size -> size <= cap);
    }

    @Test
    void recyclingKeepsWhatMatters() {
        // Only a search that sees two moves ahead of the threat finds that a corner loses.
        assertThat(choices(seed -> uct(seed)
                        .solver(false)
                        .maxNodes(200)
                        .build(new TicTacToe())
                        .search("X...O...X", simulations(1_000))))
                .isSubsetOf(1, 3, 5, 7);
    }

    @Test
    void outcomesThatNeverRepeatCountTowardsTheCap() {
        Mdp<Double, Integer> drift = Mdps.of(
                1, x -> ActionSpace.range(0, 1), (x, push, rng) -> new Step<>(x + rng.nextDouble(), push), x -> x > 3);

        Decision<Integer> decision = uct(1).maxNodes(100).build(drift).search(0.0, simulations(20_000));

        assertThat(decision.nodes()).isLessThanOrEqualTo(100);
        assertThat(visits(decision)).isEqualTo(20_000);
        assertThat(decision.action()).isEqualTo(1);
    }

    @Test
    void wideningStopsAtTheCap() {
        Decision<Double> decision = uct(1).maxNodes(20)
                .build(Mdps.oneStep(ActionSpace.interval(0, 1), x -> x))
                .search(0, simulations(5_000));

        assertThat(decision.nodes()).isLessThanOrEqualTo(20);
        assertThat(visits(decision)).isEqualTo(5_000);
    }

    @Test
    void aStateWithTooManyActionsIsValuedWithoutThem() {
        Mdp<Integer, Integer> mdp = Mdps.of(
                1,
                state -> ActionSpace.range(1, state == 0 ? 2 : Integer.MAX_VALUE),
                (state, action, rng) -> new Step<>(state + 1, state == 0 ? action : 0),
                state -> state == 2);

        assertThat(uct(1).maxNodes(1_000)
                        .build(mdp)
                        .search(0, simulations(1_000))
                        .action())
                .isEqualTo(2);
    }

    @Test
    void aCapTooSmallForTheRootIsRefused() {
        Planner<String, Integer> planner = uct(1).maxNodes(5).build(new TicTacToe());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.search(TicTacToe.EMPTY, simulations(10)))
                .withMessage("maxNodes must be at least 10 to hold the actions of ........., but was 5");
        assertThat(planner.search("XO.XX.O.O", simulations(50)).action()).isEqualTo(5);
    }

    @Test
    void theLargestCapCostsNothingUntilItIsUsed() {
        assertThat(uct(1).maxNodes(Integer.MAX_VALUE)
                        .build(new TicTacToe())
                        .search("XO.XX.O.O", simulations(50))
                        .action())
                .isEqualTo(5);
    }
}
