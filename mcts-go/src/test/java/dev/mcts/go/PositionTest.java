package dev.mcts.go;

import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.vertices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    private static final Position KO = Position.parse("""
            . . . . .
            . X O . .
            X O . O .
            . X O . .
            . . . . .
            """);

    @Test
    void aMoveLeavesItsPositionUnchanged() {
        Position after = play(KO, "C3");
        assertThat(after.stoneAt(Vertex.parse("B3"))).isEmpty();
        assertThat(after.captures(Color.BLACK)).isEqualTo(1);
        assertThat(KO.stoneAt(Vertex.parse("B3"))).contains(Color.WHITE);
    }

    @ParameterizedTest
    @CsvSource({"B3, repeats", "C3, occupied", "F1, off the board", "T19, off the board"})
    void saysWhyAMoveIsIllegal(String move, String reason) {
        Position after = play(KO, "C3");
        assertThat(after.isLegal(Vertex.parse(move))).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> play(after, move)).withMessageContaining(reason);
    }

    @Test
    void aRecordMayRetakeAKo() {
        Position retaken = play(KO, "C3").replay(List.of(new Move(Color.WHITE, Vertex.parse("B3"))));
        assertThat(retaken.stones(Color.WHITE)).isEqualTo(KO.stones(Color.WHITE));
    }

    @Test
    void undoGivesBackAnEqualPosition() {
        Position before = play(KO, "C3 pass");
        assertThat(play(before, "B3").undo()).contains(before);
        assertThat(play(before, "pass").isOver()).isTrue();
        assertThat(play(before, "pass").undo()).contains(before);
        assertThat(KO.undo()).isEmpty();
    }

    @Test
    void onePlayerPassingTwiceEndsNothing() {
        assertThat(play(play(KO, "pass").withToMove(Color.BLACK), "pass").isOver())
                .isFalse();
    }

    @Test
    void equalStonesWithAnotherHistoryDiffer() {
        Position start = Position.empty(9);
        assertThat(play(start, "A1 B2 C3 D4 E5"))
                .isEqualTo(play(Position.empty(9), "A1 B2 C3 D4 E5"))
                .isNotEqualTo(play(start, "C3 B2 A1 D4 E5"))
                .isNotEqualTo(play(start.withKomi(6.5), "A1 B2 C3 D4 E5"));
    }

    @Test
    void aDeferredLineEqualsAPlayedOne() {
        Position deferred = Position.empty(19);
        Position played = deferred;
        for (int i = 0; i < 150; i++) {
            Vertex vertex = Vertex.at(i % 19, i / 19 * 2);
            deferred = deferred.next(vertex);
            played = played.play(vertex);
        }
        assertThat(deferred).isEqualTo(played).hasSameHashCodeAs(played);
        assertThat(deferred.moves()).hasSize(150).isEqualTo(played.moves());
    }

    @Test
    void whiteGetsAPointForEachHandicapStone() {
        Position position = Position.empty(5).withKomi(0.5).withHandicap(vertices("B2 D4"));
        assertThat(position.toMove()).isEqualTo(Color.WHITE);
        assertThat(position.score()).isEqualTo(25 - 2 - 0.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "X", "XO\nOX", "X.\n...", "X.\n.?"})
    void refusesABadDiagram(String diagram) {
        assertThatIllegalArgumentException().isThrownBy(() -> Position.parse(diagram));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "I5", "A0", "A20", "U1", "A-1", "resign", "A\u0661"})
    void refusesABadVertex(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> Vertex.parse(name));
    }
}
