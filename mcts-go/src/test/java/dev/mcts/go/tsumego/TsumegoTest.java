package dev.mcts.go.tsumego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import dev.mcts.go.sgf.Sgf;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TsumegoTest {
    private static final Vertex B18 = Vertex.parse("B18");
    /** A straight three whose wall lacks the stones that no player would need. */
    private static final Position OPEN = Corners.on(19, """
            . . . O .
            O O O O X
            X X X X .""");

    @Test
    void theRegionEndsAtTheWallAndTakesInBlocksThatAreNone() {
        Position position = Corners.on9x9("""
                . O X . X
                O O X O X
                . . X O X
                X X X X X""");
        assertThat(Tsumego.enclosed(position, Vertex.parse("B8")).region())
                .containsExactlyInAnyOrderElementsOf(points("A9 B9 A8 B8 A7 B7"));
        Position oneEyed = Corners.on9x9("""
                . X . O X
                X X . O X
                O O O O X
                X X X X X""");
        assertThat(Tsumego.enclosed(oneEyed, Vertex.parse("B7")).region()).containsAll(points("A9 B9 A8 B8"));
    }

    @Test
    void refusesAnOpenProblem() {
        assertThatThrownBy(() -> Tsumego.enclosed(OPEN, B18))
                .isInstanceOf(OpenProblemException.class)
                .hasMessageContaining("no wall");
    }

    @Test
    void aFrameClosesIt() {
        Tsumego problem = Tsumego.framed(OPEN, B18, 1);
        assertThat(problem.position().stones(Color.BLACK)).containsAll(points("G19 G15 A15"));
        assertThat(problem.region()).contains(Vertex.parse("F16")).doesNotContain(Vertex.parse("G19"));
        assertThat(solve(problem, Color.BLACK)).isEqualTo("WIN by B19");
    }

    @Test
    void aFrameNeedsRoomAndAtMost64PointsInside() {
        assertThatThrownBy(() -> Tsumego.framed(OPEN, B18, 19))
                .isInstanceOf(OpenProblemException.class)
                .hasMessageContaining("no room");
        assertThatThrownBy(() -> Tsumego.framed(OPEN, B18, 6))
                .isInstanceOf(OpenProblemException.class)
                .hasMessageContaining("limit is 64");
    }

    @Test
    void aLibertyOutsideAGivenRegionIsAnEscape() {
        List<Vertex> tight = points("A19 B19 C19 D19 A18 B18 C18 D18");
        assertThat(solve(Tsumego.within(OPEN, B18, tight), Color.BLACK)).isEqualTo("LOSS");
        List<Vertex> wide = points("A19 B19 C19 D19 E19 F19 G19 A18 B18 C18 D18 F18 G18 F17");
        assertThat(Tsumego.within(OPEN, B18, wide).emptyPoints()).isEqualTo(9);
        assertThatIllegalArgumentException().isThrownBy(() -> Tsumego.within(OPEN, B18, points("A19")));
        assertThatIllegalArgumentException().isThrownBy(() -> Tsumego.within(OPEN, B18, points("B18 pass")));
    }

    @Test
    void theTargetMustBeAStone() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tsumego.enclosed(OPEN, Vertex.parse("A19")))
                .withMessageContaining("A19");
    }

    @Test
    void guessesTheEnclosedColourOrElseTheOneNearerTheEdge() {
        Position enclosed = Corners.on9x9(". X O\nX X O\nO O O");
        assertThat(enclosed.stoneAt(Tsumego.guessTarget(enclosed))).contains(Color.BLACK);
        assertThat(OPEN.stoneAt(Tsumego.guessTarget(OPEN))).contains(Color.WHITE);
        assertThatIllegalArgumentException().isThrownBy(() -> Tsumego.guessTarget(Position.empty(9)));
    }

    @Test
    void theSideToMoveIsPlOrElseTheFirstMoveOrElseNobody() {
        assertThat(record("(;SZ[9]AB[aa]PL[W];B[cc])").toMove()).contains(Color.WHITE);
        assertThat(record("(;SZ[9]AB[aa]PL[](;W[cc])(;W[dd]))").toMove()).contains(Color.WHITE);
        assertThat(record("(;SZ[9]AB[aa]PL[])").toMove()).isEmpty();
    }

    @Test
    void theTargetIsTheFirstCrossBeforeAnyMove() {
        assertThat(record("(;SZ[9];MA[ba][aa]AW[aa:ba])").mark()).contains(Vertex.parse("B9"));
        assertThat(record("(;SZ[9]AW[aa]B[cc]MA[aa])").mark()).contains(Vertex.parse("A9"));
        assertThat(record("(;SZ[9]AW[aa];B[cc]MA[aa])").mark()).isEmpty();
    }

    private static TsumegoRecord record(String sgf) {
        return TsumegoRecord.of(Sgf.parse(sgf).get(0));
    }

    private static String solve(Tsumego problem, Color toMove) {
        return TsumegoSolver.builder()
                .build()
                .solve(problem, toMove, Budget.simulations(2_000_000))
                .toString();
    }

    private static List<Vertex> points(String names) {
        return Stream.of(names.split(" ")).map(Vertex::parse).toList();
    }
}
