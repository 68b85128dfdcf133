package dev.mcts.go.tsumego;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OpenProblemTest {
    private static final TsumegoSolver SOLVER = TsumegoSolver.builder().build();
    private static final Budget PLENTY = Budget.simulations(10_000);

    /** White's straight three, with a gap in the wall, and stones that no rectangle of 64 points would hold. */
    private static final Position OPEN_THREE = lowerLeft("""
            . . . . . . . . . . . X
            . . . . . . . . . . . .
            . X . . . . . . . . . .
            . . . . . . . . . . . .
            X X X X X . . . . . . .
            O O O O X . . . . . . .
            . . . O . X . . . . . .""");

    @Test
    void findsTheGroupAndItsVitalPointForEitherSide() {
        for (Color side : Color.values()) {
            TsumegoSolution solution = SOLVER.solve(OPEN_THREE, side, PLENTY);
            assertThat(solution).hasToString("WIN by B1");
            assertThat(solution.problem().defender()).isEqualTo(Color.WHITE);
        }
    }

    @Test
    void stonesInsideAnEyeAreNotTakenForTheTarget() {
        Position position = lowerLeft("""
                . O . . . . . .
                . . . . . . . .
                O O O O O O . .
                X X X X X X O .
                . O . X . . . .""");
        TsumegoSolution solution = SOLVER.solve(position, Color.BLACK, PLENTY);
        assertThat(solution.problem().defender()).isEqualTo(Color.BLACK);
        assertThat(solution.outcome()).isEqualTo(TsumegoOutcome.WIN);
        assertThat(solution.move()).isNotEqualTo(Optional.of(Vertex.PASS));
    }

    @Test
    void aGuessGivesNoAnswerWhereNothingIsAtStakeButAMarkDoes() {
        Position alive = OPEN_THREE.withToMove(Color.WHITE).play(Vertex.parse("B1"));
        for (Color side : Color.values()) {
            assertThat(SOLVER.solve(alive, side, PLENTY).outcome()).isEqualTo(TsumegoOutcome.UNKNOWN);
        }
        assertThat(SOLVER.solve(alive, Vertex.parse("A2"), Color.BLACK, PLENTY).outcome())
                .isEqualTo(TsumegoOutcome.LOSS);
    }

    @Test
    void theFramesShareOneBudget() {
        long needed = SOLVER.solve(OPEN_THREE, Color.BLACK, PLENTY).expansions();
        for (long budget : List.of(0L, needed / 3, 2 * needed / 3)) {
            assertThat(SOLVER.solve(OPEN_THREE, Color.BLACK, Budget.simulations(budget))
                            .expansions())
                    .isEqualTo(budget);
        }
    }

    private static Position lowerLeft(String diagram) {
        List<String> rows = new ArrayList<>(diagram.replace(" ", "")
                .lines()
                .map(row -> row + ".".repeat(19 - row.length()))
                .toList());
        while (rows.size() < 19) {
            rows.add(0, ".".repeat(19));
        }
        return Position.parse(String.join("\n", rows));
    }
}
