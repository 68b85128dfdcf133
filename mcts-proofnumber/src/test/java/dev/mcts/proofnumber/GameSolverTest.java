package dev.mcts.proofnumber;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import dev.mcts.proofnumber.ConnectFour.Board;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The expected values of Connect Four come from a separate alpha-beta solver. */
class GameSolverTest {
    private static final Budget PLENTY = Budget.simulations(20_000_000);
    private static final ConnectFour STANDARD = new ConnectFour(7, 6);

    @ParameterizedTest
    @EnumSource
    void findsTheValueAndEveryCorrectColumnOfEndgames(Algorithm algorithm) throws IOException {
        var solver = ProofSearch.builder().algorithm(algorithm).build(STANDARD);
        try (var table = getClass().getResourceAsStream("/connect-four-endgames.tsv")) {
            for (String line :
                    new String(table.readAllBytes(), UTF_8).lines().skip(1).toList()) {
                String[] row = line.split("\t", -1);
                Board board = STANDARD.after(row[0]);
                Solution<Integer> solution = solver.solve(board, PLENTY);
                assertThat(solution.outcome()).isEqualTo(Outcome.valueOf(row[1].toUpperCase(Locale.ROOT)));
                assertThat(solution.action()
                                .filter(column -> row[2].contains(column.toString()))
                                .isPresent())
                        .isEqualTo(solution.outcome() != Outcome.LOSS);
                assertThat(keeping(solver, board, solution.outcome())).isEqualTo(row[2]);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"126144351442372171777542, 3", "232731156516666611733551, 2", "115741526331175564445776, 4"})
    void aWinComesWithAWholeProofDespiteEvictions(String moves, int column) {
        var solver = ProofSearch.builder().tableBytes(128).build(STANDARD, ConnectFour::key);
        Board board = STANDARD.after(moves);
        Solution<Integer> solution = solver.solve(board, PLENTY);
        assertThat(solution.action()).contains(column);
        assertThat(solution.stats().evictions()).isPositive();

        Board end = STANDARD.after(board, solver.mainLine(board, PLENTY));
        assertThat(STANDARD.payoff(end, STANDARD.player(board))).isEqualTo(1);

        Certificate<Board, Integer> proof = solver.certify(board, PLENTY).get(0);
        assertThat(proof.findFlaw()).isEmpty();
        Map<Board, Integer> cut = new HashMap<>(proof.strategy());
        cut.keySet().stream().filter(state -> !state.equals(board)).findFirst().ifPresent(cut::remove);
        assertThat(Certificate.of(proof.problem(), board, proof.claim(), cut).findFlaw())
                .isPresent();
    }

    @Test
    void aDrawIsTwoDisproofsAndAFullBoard() {
        var solver = ProofSearch.builder().build(new ConnectFour(4, 4));
        assertThat(solver.solve(ConnectFour.EMPTY, PLENTY).outcome()).isEqualTo(Outcome.DRAW);
        assertThat(solver.mainLine(ConnectFour.EMPTY, PLENTY)).hasSize(16);
        assertThat(solver.certify(ConnectFour.EMPTY, PLENTY)).hasSize(2).allSatisfy(proof -> {
            assertThat(proof.claim()).isEqualTo(Status.DISPROVEN);
            assertThat(proof.findFlaw()).isEmpty();
        });
    }

    @Test
    void onlyTheMiddleColumnsKeepTheDrawOnFiveByFour() {
        var solver = ProofSearch.builder().build(new ConnectFour(5, 4), ConnectFour::key);
        assertThat(keeping(solver, ConnectFour.EMPTY, Outcome.DRAW)).isEqualTo("2,3,4");
    }

    @Test
    void aBudgetThatEndsBetweenTheSearchesLeavesDrawOrLoss() {
        ConnectFour game = new ConnectFour(4, 4);
        long firstSearch = ProofSearch.builder()
                .build(AndOrProblem.winFor(game, 0))
                .solve(ConnectFour.EMPTY, PLENTY)
                .stats()
                .expansions();
        Solution<Integer> early = ProofSearch.builder().build(game).solve(ConnectFour.EMPTY, Budget.simulations(10));
        Solution<Integer> later =
                ProofSearch.builder().build(game).solve(ConnectFour.EMPTY, Budget.simulations(firstSearch + 10));
        assertThat(early.outcome()).isEqualTo(later.outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(early.mayWin()).isTrue();
        assertThat(later.mayWin()).isFalse();
        assertThat(later.action()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void endlessPlayIsADraw(Algorithm algorithm) {
        var solver = ProofSearch.builder().algorithm(algorithm).build(new Standoff());
        assertThat(solver.solve(0, PLENTY).outcome()).isEqualTo(Outcome.DRAW);
        assertThat(solver.solve(0, PLENTY).action()).contains("wait");
        assertThat(solver.mainLine(0, PLENTY)).containsExactly("wait", "wait");
    }

    private static String keeping(GameSolver<Board, Integer> solver, Board board, Outcome outcome) {
        return String.join(
                ",",
                solver.solveActions(board, PLENTY).entrySet().stream()
                        .filter(action -> action.getValue() == outcome)
                        .map(action -> action.getKey().toString())
                        .toList());
    }

    /** States 0 and 1 name the mover; 2 and 3 follow that player's resignation. */
    private static final class Standoff implements Game<Integer, String> {
        @Override
        public int player(Integer state) {
            return state;
        }

        @Override
        public List<String> actions(Integer state) {
            return List.of("resign", "wait");
        }

        @Override
        public Integer next(Integer state, String action) {
            return action.equals("wait") ? 1 - state : state + 2;
        }

        @Override
        public boolean isTerminal(Integer state) {
            return state >= 2;
        }

        @Override
        public double payoff(Integer state, int player) {
            return state - 2 == player ? -7 : -3;
        }
    }
}
