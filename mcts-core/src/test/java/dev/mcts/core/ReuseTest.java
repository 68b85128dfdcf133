package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.choices;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.MutableGame;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.TicTacToe;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReuseTest {
    private static final TicTacToe GAME = new TicTacToe();

    @Test
    void theNextSearchInheritsItsSubtreeAndOnlyLegalActions() {
        Planner<String, Integer> planner = uct(1).solver(false).build(GAME);
        Decision<Integer> first = planner.search(TicTacToe.EMPTY, simulations(5_000));
        List<Integer> line = first.principalVariation();
        String later = GAME.next(GAME.next(TicTacToe.EMPTY, line.get(0)), line.get(1));

        Decision<Integer> remembered = planner.search(later, simulations(0));
        Decision<Integer> second = planner.search(later, simulations(100));

        assertThat(remembered.principalVariation()).isEqualTo(line.subList(2, line.size()));
        assertThat(remembered.nodes()).isLessThan(first.nodes() / 2);
        assertThat(visits(remembered)).isGreaterThan(100);
        assertThat(visits(second)).isEqualTo(visits(remembered) + second.simulations());
        assertThat(second.actions())
                .extracting(ActionStats::action)
                .containsExactlyInAnyOrderElementsOf(GAME.actions(later));
    }

    @Test
    void whereNothingIsKnownEachGuessIsDrawnAnew() {
        Planner<Integer, Integer> planner = uct(1).build(Mdps.bandit(1, 2, 3));

        assertThat(choices(attempt -> planner.search(0, simulations(0)))).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void valuesBelowChanceKeepTheirUnits() {
        Planner<Integer, Integer> planner = uct(1).textbook().build(Mdps.line(0.5, 100, 8, 4));
        planner.search(0, simulations(10));

        assertThat(planner.search(1, simulations(0)).actions()).containsExactly(ActionStats.of(0, 9, 10));
        assertThat(planner.search(2, simulations(1)).actions()).containsExactly(ActionStats.of(0, 9, 4));
    }

    @Test
    void aStateThatIsNotInTheTreeStartsAfresh() {
        Planner<String, Integer> planner = uct(1).build(GAME);
        planner.search("X...O....", simulations(500));

        assertThat(visits(planner.search(TicTacToe.EMPTY, simulations(7)))).isEqualTo(7);
    }

    @Test
    void reuseCanBeTurnedOff() {
        Planner<String, Integer> planner = uct(1).reuse(false).build(GAME);
        planner.search(TicTacToe.EMPTY, simulations(500));

        assertThat(visits(planner.search(TicTacToe.EMPTY, simulations(7)))).isEqualTo(7);
    }

    @Test
    void aRootChangedInPlaceStartsAfresh() {
        Mdp<List<Integer>, Integer> picking = Mdps.of(
                1,
                ActionSpace::of,
                (left, pick, rng) -> new Step<>(
                        left.stream().filter(other -> !other.equals(pick)).toList(), pick),
                List::isEmpty);
        Planner<List<Integer>, Integer> planner = uct(1).build(picking);
        List<Integer> live = new ArrayList<>(List.of(1, 2, 3));
        planner.search(live, simulations(50));

        live.remove(0);
        Decision<Integer> decision = planner.search(live, simulations(5));

        assertThat(decision.actions()).extracting(ActionStats::action).containsExactlyInAnyOrder(2, 3);
        assertThat(visits(decision)).isEqualTo(5);
    }

    @Test
    void aBoardThatChangesInPlaceIsFoundAgainByItsContents() {
        MutableGame<char[][], Integer> game = new MutableGame<>() {
            @Override
            public char[][] copy(char[][] board) {
                return new char[][] {board[0].clone()};
            }

            @Override
            public void play(char[][] board, Integer cell) {
                board[0] = GAME.next(new String(board[0]), cell).toCharArray();
            }

            @Override
            public int player(char[][] board) {
                return GAME.player(new String(board[0]));
            }

            @Override
            public List<Integer> actions(char[][] board) {
                return GAME.actions(new String(board[0]));
            }

            @Override
            public boolean isTerminal(char[][] board) {
                return GAME.isTerminal(new String(board[0]));
            }

            @Override
            public double payoff(char[][] board, int player) {
                return GAME.payoff(new String(board[0]), player);
            }
        };
        Planner<char[][], Integer> planner = uct(1).solver(false).build(game);
        char[][] live = {TicTacToe.EMPTY.toCharArray()};
        planner.search(live, simulations(2_000))
                .principalVariation()
                .subList(0, 2)
                .forEach(cell -> game.play(live, cell));

        Decision<Integer> kept = planner.search(live, simulations(0));

        assertThat(visits(kept)).isGreaterThan(20);
        assertThat(kept.actions())
                .extracting(ActionStats::action)
                .containsExactlyInAnyOrderElementsOf(game.actions(live));
        live[0] = TicTacToe.EMPTY.toCharArray();
        assertThat(visits(planner.search(live, simulations(0)))).isZero();
    }

    @Test
    void transposedPathsStillShareAfterTheRootMoves() {
        Planner<String, Integer> planner =
                uct(1).solver(false).transpositions(true).exploration(5).build(GAME);
        planner.search("X...O....", simulations(20_000));
        planner.search("XX..O....", simulations(0));

        // Six empty cells allow some hundreds of positions, but thousands of lines.
        assertThat(planner.search("XX..O....", simulations(20_000)).nodes()).isLessThan(700);
    }
}
