package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.GuidedProblems.totalVisits;
import static dev.mcts.core.GuidedProblems.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.api.StopReason;
import dev.mcts.core.GuidedProblems.Race;
import dev.mcts.core.fixtures.Nim;
import dev.mcts.core.fixtures.Nim.Pile;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranspositionsTest {
    @Test
    void aStateThatLoopsToItselfEndsAtTheHorizon() {
        Mdp<String, Integer> loop = new Mdp<>() {
            @Override
            public ActionSpace<Integer> actions(String state) {
                return ActionSpace.range(0, 0);
            }

            @Override
            public Step<String> step(String state, Integer action, UniformRandomProvider rng) {
                return new Step<>(state, 1);
            }

            @Override
            public boolean isTerminal(String state) {
                return false;
            }

            @Override
            public double discount() {
                return 0.9;
            }
        };
        Decision<Integer> decision =
                uct(1).horizon(50).transpositions(true).build(loop).search("here", simulations(100));

        assertThat(totalVisits(decision)).isEqualTo(100);
        assertThat(decision.value()).isCloseTo(9.948462, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void provesAGameWhoseTreeIsFarTooLarge(boolean usesPuct) {
        UctBuilder builder = uct(1).selection(usesPuct ? Selections.puct() : Selections.ucb1());
        assertThat(builder.build(new Nim())
                        .search(new Pile(31, 0), simulations(5_000))
                        .stopReason())
                .isEqualTo(StopReason.SIMULATIONS);

        for (int stones = 28; stones < 32; stones++) {
            Decision<Integer> decision =
                    builder.transpositions(true).build(new Nim()).search(new Pile(stones, 0), simulations(5_000));

            assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
            assertThat(decision.value()).isEqualTo(stones % 4 == 0 ? 0 : 1);
            assertThat(stones % 4).isIn(0, decision.action());
        }
    }

    @Test
    void onlyThePathWalkedIsUpdated() {
        Decision<Integer> shared =
                uct(1).textbook().transpositions(true).build(new Race(12)).search(0, simulations(5_000));
        Decision<Integer> plain = uct(1).textbook().build(new Race(12)).search(0, simulations(5_000));

        assertThat(totalVisits(shared)).isEqualTo(5_000);
        assertThat(shared.nodes()).isLessThan(plain.nodes() / 5);
        assertThat(shared.action()).isEqualTo(1);
    }

    @Test
    void statesAreStillSharedAfterTheRootMoves() {
        Planner<Pile, Integer> planner =
                uct(1).transpositions(true).solver(false).build(new Nim());
        long whole = planner.search(new Pile(12, 0), simulations(20_000)).nodes();

        Decision<Integer> later = planner.search(new Pile(10, 0), simulations(5_000));

        assertThat(totalVisits(later)).isGreaterThan(5_000);
        assertThat(later.nodes()).isLessThan(whole);
        assertThat(later.action()).isEqualTo(2);
    }
}
