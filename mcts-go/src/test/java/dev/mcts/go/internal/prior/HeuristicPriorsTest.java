package dev.mcts.go.internal.prior;

import static dev.mcts.go.Positions.board;
import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.point;
import static dev.mcts.go.Positions.vertices;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeuristicPriorsTest {
    @ParameterizedTest
    @CsvSource({
        "open centre, A1, T1, pass, K10, 10, 5",
        "open third line, A1, T1, pass, K3, 20, 15",
        "open second line, A1, T1, pass, K2, 20, 5",
        "second line near a stone, K5, T1, pass, K2, 10, 5",
        "next to the last move, A1, T1, K10, K11, 34, 29",
        "two steps along its chain, A1, K7 K8 K9, K10, K5, 32, 27",
        "three steps away, A1, T1, K10, K13, 18, 13",
        "capture of one, A2, A1, pass, B1, 35, 30",
        "capture of two, A2 B2, A1 B1, pass, C1, 50, 45",
        "caught in a ladder, D4, C4 D3 C5 E4, pass, D5, 30, 15",
        "with a ladder breaker, D4 Q16, C4 D3 C5 E4, pass, D5, 35, 30",
        "nakade, T19, A2 B2 C2 D2 D1, pass, B1, 30, 25"
    })
    void addsUpItsRules(String rule, String black, String white, String last, String move, int visits, int wins) {
        Position start =
                Position.empty(19).withStones(vertices(black), vertices(white)).withToMove(Color.WHITE);
        MovePriors priors = new HeuristicPriors();
        priors.judge(board(play(start, last)), new int[] {point(move)}, 1);
        assertThat(new double[] {priors.visits(point(move)), priors.wins(point(move))})
                .as(rule)
                .containsExactly(visits, wins);
    }
}
