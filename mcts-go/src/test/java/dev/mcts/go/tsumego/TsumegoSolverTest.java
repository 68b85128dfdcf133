package dev.mcts.go.tsumego;

import static dev.mcts.go.Color.BLACK;
import static dev.mcts.go.Color.WHITE;
import static dev.mcts.go.tsumego.TsumegoOutcome.KO;
import static dev.mcts.go.tsumego.TsumegoOutcome.LOSS;
import static dev.mcts.go.tsumego.TsumegoOutcome.UNKNOWN;
import static dev.mcts.go.tsumego.TsumegoOutcome.WIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Vertex;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.sgf.SgfNode;
import dev.mcts.proofnumber.Algorithm;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TsumegoSolverTest {
    private static final Budget PLENTY = Budget.simulations(1_000_000);
    private static final TsumegoSolver SOLVER = TsumegoSolver.builder().build();
    private static final Tsumego BENT_FOUR_WITH_ROOM = problem("B8", """
            . . . O X
            . O O O X
            O O X X X
            X X X""");
    private static final Tsumego RECTANGULAR_SIX = problem("D9", """
            . . . O X
            . . . O X
            O O O O X
            X X X X X""");

    @ParameterizedTest
    @EnumSource
    void tellsKoDeathAndSekiApart(Algorithm algorithm) {
        TsumegoSolver solver = TsumegoSolver.builder().algorithm(algorithm).build();
        assertAnswer(solver, BENT_FOUR_WITH_ROOM, BLACK, KO, "B9");

        Tsumego bentFour = problem("B8", """
                X X . O X
                X O O O X
                . O X X X
                O O X
                X X X""");
        assertAnswer(solver, bentFour, WHITE, LOSS);
        assertAnswer(solver, bentFour, BLACK, WIN, "pass");

        Tsumego seki = problem("B8", """
                . X X X . O X
                O O O O O O X
                X X X X X X X""");
        assertAnswer(solver, seki, BLACK, LOSS);
        assertAnswer(solver, seki, WHITE, WIN, "pass");
    }

    @Test
    void givesAMoveWhereAStaticRuleHasSettledTheFight() {
        Tsumego twoEyes = problem("B8", ". O . O X\nO O O O X\nX X X X X");
        assertAnswer(SOLVER, twoEyes, WHITE, WIN, "pass");
        assertAnswer(SOLVER, twoEyes, BLACK, LOSS);
        Tsumego oneEye = problem("B8", ". O X\nO O X\nX X X");
        assertThat(SOLVER.solve(oneEye, BLACK, PLENTY).mainLine(PLENTY))
                .containsExactly(new Move(BLACK, Vertex.parse("A9")));
    }

    @Test
    void withoutThreatsWhoeverTakesTheKoFirstWinsIt() {
        TsumegoSolver solver = TsumegoSolver.builder().koThreats(0).build();
        assertThat(solver.solve(BENT_FOUR_WITH_ROOM, BLACK, PLENTY).outcome()).isEqualTo(WIN);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TsumegoSolver.builder().koThreats(-1));
    }

    @Test
    void bothSearchesShareOneBudgetAndRunningOutIsUnknown() {
        long needed = SOLVER.solve(BENT_FOUR_WITH_ROOM, BLACK, PLENTY).expansions();
        assertThat(SOLVER.solve(BENT_FOUR_WITH_ROOM, BLACK, Budget.simulations(needed))
                        .outcome())
                .isEqualTo(KO);
        TsumegoSolution cut = SOLVER.solve(BENT_FOUR_WITH_ROOM, BLACK, Budget.simulations(needed - 1));
        assertThat(cut.outcome()).isEqualTo(UNKNOWN);
        assertThat(cut.move()).isEmpty();
        assertThat(cut.correctMoves(PLENTY)).isEmpty();
        assertThat(cut.mainLine(PLENTY)).isEmpty();
        assertThat(cut.check(PLENTY)).isFalse();
        assertThat(SOLVER.solve(RECTANGULAR_SIX, BLACK, Budget.time(Duration.ZERO))
                        .outcome())
                .isEqualTo(UNKNOWN);
    }

    @Test
    void writesASolutionThatReadsBackAsTheSameProblem() {
        TsumegoSolution solution = SOLVER.solve(RECTANGULAR_SIX, WHITE, PLENTY);
        SgfNode game = Sgf.parse(Sgf.write(solution.toSgf(PLENTY))).get(0);
        TsumegoRecord record = TsumegoRecord.of(game);
        assertThat(record.mark()).contains(RECTANGULAR_SIX.target());
        assertThat(record.toMove()).contains(WHITE);
        assertThat(record.position().stones(BLACK))
                .isEqualTo(RECTANGULAR_SIX.position().stones(BLACK));
        assertThat(game.value("C")).contains("White to live: win");
        assertThat(Sgf.position(game).moves()).isEqualTo(solution.mainLine(PLENTY));
        assertThat(game.children().stream().map(line -> Sgf.points(line, "W", 9).get(0)))
                .containsExactlyInAnyOrderElementsOf(
                        solution.correctMoves(PLENTY).orElseThrow());
    }

    private static Tsumego problem(String target, String corner) {
        return Tsumego.enclosed(Corners.on9x9(corner), Vertex.parse(target));
    }

    private static void assertAnswer(
            TsumegoSolver solver, Tsumego problem, Color toMove, TsumegoOutcome outcome, String... moves) {
        TsumegoSolution solution = solver.solve(problem, toMove, PLENTY);
        assertThat(solution.outcome()).isEqualTo(outcome);
        assertThat(solution.move().map(Vertex::toString).stream()).containsExactly(moves);
        assertThat(solution.correctMoves(PLENTY))
                .contains(Stream.of(moves).map(Vertex::parse).toList());
        assertThat(solution.check(PLENTY)).isTrue();
    }
}
