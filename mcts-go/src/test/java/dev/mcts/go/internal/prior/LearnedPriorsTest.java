package dev.mcts.go.internal.prior;

import static dev.mcts.go.Positions.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.feature.WeightsText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LearnedPriorsTest {
    // Of four moves, one with P = 0.64 has odds of 1.28, and one with P = 0.04 has odds of 0.32.
    @ParameterizedTest
    @CsvSource({"C3, 0.64, 35.4, 29.698", "A1, 0.04, 18.6, 8.752"})
    void turnsAProbabilityIntoImaginaryGames(String move, double probability, double visits, double wins) {
        MovePriors priors = new LearnedPriors(WeightsText.parse("mcts-go-weights 1\n[tree line]\n2 4\n3 16\n[end]"));
        priors.judge(new Board(9), new int[] {point("A1"), point("B2"), point("B3"), point("C3")}, 4);
        assertThat(priors.weight(point(move))).isCloseTo(probability, within(1e-6));
        assertThat(priors.visits(point(move))).isCloseTo(visits, within(1e-3));
        assertThat(priors.wins(point(move))).isCloseTo(wins, within(1e-3));
    }
}
