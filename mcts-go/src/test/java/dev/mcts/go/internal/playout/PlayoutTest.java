package dev.mcts.go.internal.playout;

import static dev.mcts.go.Positions.board;
import static dev.mcts.go.Positions.name;
import static dev.mcts.go.Positions.play;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.internal.board.Board;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayoutTest {
    static Map<String, Long> firstMoves(Playout playout, Position position, int draws) {
        Board start = board(position);
        return new Random(1)
                .longs(draws)
                .mapToObj(seed -> {
                    playout.board().load(start);
                    playout.run(seed, 1);
                    return name(playout.move(0));
                })
                .collect(groupingBy(move -> move, counting()));
    }

    static Position afterWhite(String rows, String move) {
        return play(Position.parse(rows.replace('/', '\n')).withToMove(Color.WHITE), move);
    }

    // The lengths are those that other programs report for this policy.
    @ParameterizedTest
    @CsvSource({"9, 109, 113", "19, 448, 462"})
    void lightPlayoutsLastAsLongAsTheEyeAndKoRulesImply(int size, double shortest, double longest) {
        Playout playout = new LightPlayout();
        Board empty = new Board(size);
        double mean = new Random(1)
                .longs(1000)
                .mapToInt(seed -> {
                    playout.board().load(empty);
                    return playout.run(seed, Integer.MAX_VALUE);
                })
                .average()
                .orElseThrow();
        assertThat(mean).isBetween(shortest, longest);
    }

    @Test
    void lightMovesAreUniformAmongThoseThatAreNoEyeOrSuicide() {
        Map<String, Long> moves =
                firstMoves(new LightPlayout(), Position.parse(".X.O.\nXXXOO\n.X.O.\nXXXOO\n.X..O"), 4000);
        assertThat(moves).containsOnlyKeys("C5", "C3", "C1", "D1");
        assertThat(moves.values()).allMatch(count -> count > 880 && count < 1120);
    }

    @ParameterizedTest
    @CsvSource({
        "rescue by extending, ...../..O../.OX../...../....., C2, D3",
        "rescue by either way, ...../.XOX./.OX../...../....., C2, D3 C5",
        "take the last move, ...../..X../.X.X./...../....., C3, C2",
        "nakade, ...O./OO.O./...../...../....., C4, B5",
        "hane, ...../...../.X.../...../....., C3, B4 C4 B2 C2",
        "capture elsewhere, OX.../...../...../...../....., D2, A4"
    })
    void mogoAnswersByTheFirstRuleThatApplies(String rule, String rows, String whiteMove, String answers) {
        assertThat(firstMoves(new MogoPlayout(), afterWhite(rows, whiteMove), 100))
                .as(rule)
                .containsOnlyKeys(answers.split(" "));
    }

    @Test
    void heavyPoliciesLeaveASekiStanding() {
        Position seki = Position.parse("""
                .X.XO.O
                XXXXOOO
                .XXXO.O
                XXXXOOO
                XOOOXXO
                XOO.XXO
                XOO.XXO
                """);
        PlayoutWeights weights = CrazyPlayoutTest.STANDARD;
        for (Playout playout : List.of(new MogoPlayout(), new CrazyPlayout(weights), new HybridPlayout(weights))) {
            assertThat(firstMoves(playout, seki, 20)).containsOnlyKeys("pass");
            assertThat(firstMoves(playout, seki.withToMove(Color.WHITE), 20)).containsOnlyKeys("pass");
        }
    }
}
