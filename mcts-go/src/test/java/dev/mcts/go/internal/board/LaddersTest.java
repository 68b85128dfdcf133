package dev.mcts.go.internal.board;

import static dev.mcts.go.Positions.board;
import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.point;
import static dev.mcts.go.Positions.vertices;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.go.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaddersTest {
    private final Ladders ladders = new Ladders();

    // Black's E4 chases D4 across the board to the upper right.
    @ParameterizedTest
    @CsvSource({"A19, true", "Q4, true", "Q16, false", "Q17, false"})
    void aStoneInItsPathBreaksALadder(String whiteStone, boolean caught) {
        Position start = Position.empty(19).withStones(vertices("C4 D3 C5"), vertices("D4 " + whiteStone));
        assertThat(ladders.catchesByAtari(board(start), point("D4"), point("E4")))
                .isEqualTo(caught);
        assertThat(ladders.catchesByAtari(board(start), point("D4"), point("D5")))
                .isFalse();
        assertThat(ladders.catchesExtension(board(play(start, "E4")), point("D4")))
                .isEqualTo(caught);
        assertThat(ladders.isCaughtAlready(board(play(start, "E4 pass")), point("D4")))
                .isEqualTo(caught);
    }

    @Test
    void aChainEscapesByCapturingAChaser() {
        Position start = Position.empty(19).withStones(vertices("C4 D3 C5"), vertices("D4 E3 F4"));
        assertThat(ladders.catchesByAtari(board(start), point("D4"), point("E4")))
                .isFalse();
    }
}
