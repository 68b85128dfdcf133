package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.stats;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mcts.api.Decision;
import dev.mcts.api.Game;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.TicTacToe;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RolloutOptionsTest {
    /** Each of 20 moves adds to a total, which player 0 wants high and player 1 low. Player 1's count for less. */
    private static final class Tug implements Game<List<Integer>, Integer> {
        @Override
        public int player(List<Integer> state) {
            return state.get(0) % 2;
        }

        @Override
        public List<Integer> actions(List<Integer> state) {
            return List.of(-2, -1, 0, 1, 2);
        }

        @Override
        public List<Integer> next(List<Integer> state, Integer pull) {
            return List.of(state.get(0) + 1, state.get(1) + (player(state) == 0 ? 3 : 2) * pull);
        }

        @Override
        public boolean isTerminal(List<Integer> state) {
            return state.get(0) == 20;
        }

        @Override
        public double payoff(List<Integer> state, int player) {
            return player == 0 ? state.get(1) : -state.get(1);
        }
    }

    /** Random play comes to 0, and best play to 20. Had the players one table, it would be far beyond. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void mastLearnsEachPlayersGoodActions(int threads) {
        double plain = uct(1).build(new Tug())
                .search(List.of(0, 0), simulations(1_500))
                .value();
        double learned = uct(1).threads(threads)
                .problem(new Tug())
                .mast(true)
                .build()
                .search(List.of(0, 0), simulations(1_500))
                .value();

        assertThat(learned).isBetween(plain + 4, 25.0);
    }

    @Test
    void decisiveMovesPunishEveryMoveThatDoesNotBlock() {
        for (int seed = 0; seed < 10; seed++) {
            Decision<Integer> decision = uct(seed)
                    .problem(new TicTacToe())
                    .decisiveMoves(true)
                    .mast(seed % 2 == 0)
                    .build()
                    .search("XX..O....", simulations(6));

            assertThat(List.of(3, 5, 6, 7, 8))
                    .allSatisfy(
                            cell -> assertThat(stats(decision, cell).value()).isEqualTo(-1));
        }
    }

    @Test
    void eachIsRefusedWhereItCannotApply() {
        assertRefused(uct(1).problem(Mdps.bandit(1)).mast(true), "mast needs a game");
        assertRefused(uct(1).problem(Mdps.bandit(1)).decisiveMoves(true), "decisiveMoves needs a Game");
        assertRefused(uct(1).problem(new Tug()).mast(true).evaluator((state, player) -> 0), "mast needs rollouts");
        assertRefused(
                uct(1).problem(new Tug()).decisiveMoves(true).rolloutFactory(() -> (leaf, steps, rng, returns) -> {}),
                "decisiveMoves cannot be combined");
    }

    private static void assertRefused(UctSetup<?, ?> setup, String message) {
        assertThatIllegalArgumentException().isThrownBy(setup::build).withMessageContaining(message);
    }
}
