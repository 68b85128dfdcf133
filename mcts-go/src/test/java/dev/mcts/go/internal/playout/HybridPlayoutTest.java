package dev.mcts.go.internal.playout;

import static dev.mcts.go.Positions.board;
import static dev.mcts.go.Positions.point;
import static dev.mcts.go.internal.playout.PlayoutTest.afterWhite;
import static dev.mcts.go.internal.playout.PlayoutTest.firstMoves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.go.Position;
import dev.mcts.go.internal.board.Points;
import dev.mcts.go.internal.board.Tactics;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HybridPlayoutTest {
    @ParameterizedTest
    @CsvSource({
        "extend two stones, ..O../.OXO./.OX../...../....., C2, D3, 0.9",
        "extend one stone, ...../..O../.OX../...../....., C2, D3, 0.5",
        "capture rather than extend, ...../.XOX./.OX../...../....., C2, C5, 0.9",
        "nakade after a capture, XXX../OOO../...../...../....., D5, B5, 0.9"
    })
    void obeysARuleMostOfTheTime(String rule, String rows, String whiteMove, String answer, double share) {
        int[] moves = forcedMoves(rows, whiteMove);
        assertThat(moves).as(rule).containsOnly(point(answer), Points.PASS);
        assertThat(Arrays.stream(moves).filter(move -> move != Points.PASS).count() / (double) moves.length)
                .as(rule)
                .isCloseTo(share, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({
        "the last move in atari, ...../..X../.X.X./...../....., C3",
        "nakade without a capture, ...O./OO.O./...../...../....., C4",
        "a pass, ...../...../..X../...../....., pass"
    })
    void leavesTheRestToTheDraw(String situation, String rows, String whiteMove) {
        assertThat(forcedMoves(rows, whiteMove)).as(situation).containsOnly(Points.PASS);
    }

    @Test
    void aPlayoutPlaysTheRuleWhereADrawSeldomWould() {
        Position captured = afterWhite("XXX../OOO../...../...../.....", "D5");
        PlayoutWeights weights = CrazyPlayoutTest.STANDARD;
        assertThat(firstMoves(new HybridPlayout(weights), captured, 1000).get("B5"))
                .isBetween(870L, 980L);
        assertThat(firstMoves(new CrazyPlayout(weights), captured, 1000).getOrDefault("B5", 0L))
                .isLessThan(500L);
    }

    private static int[] forcedMoves(String rows, String whiteMove) {
        HybridPlayout playout = new HybridPlayout(CrazyPlayoutTest.STANDARD);
        playout.board().load(board(afterWhite(rows, whiteMove)));
        Tactics.findRescues(playout.board(), playout.rescues);
        int[] moves = new int[2000];
        Arrays.setAll(moves, i -> playout.forced());
        return moves;
    }
}
