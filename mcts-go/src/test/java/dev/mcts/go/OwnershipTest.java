package dev.mcts.go;

import static dev.mcts.go.Positions.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnershipTest {
    /** Each side has 10 stones and 14 points, and D7 is neutral. */
    private static final Position ONE_NEUTRAL_POINT = Position.parse("""
            . . X . O . .
            . . X X O . .
            . . X X O . .
            . . X X O . .
            . . X O O . .
            . . X O O . .
            . . X O O . .""").withKomi(0);

    @ParameterizedTest
    @CsvSource({"CHINESE, BLACK, 1", "CHINESE, WHITE, -1", "JAPANESE, BLACK, 0", "JAPANESE, WHITE, 0"})
    void theLastNeutralPointCountsOnlyByArea(RuleSet rules, Color toMove, double score) {
        assertThat(Ownership.of(ONE_NEUTRAL_POINT.withRules(rules).withToMove(toMove))
                        .score())
                .isEqualTo(score);
    }

    @Test
    void twoPassesLeaveItNeutral() {
        assertThat(Ownership.of(play(ONE_NEUTRAL_POINT, "pass pass")).result()).isEqualTo("0");
    }

    @ParameterizedTest
    @CsvSource({"CHINESE, -2", "AGA, -1", "NEW_ZEALAND, 1"})
    void theRulesSayWhatAHandicapCosts(RuleSet rules, double score) {
        assertThat(Ownership.of(ONE_NEUTRAL_POINT.withRules(rules).withHandicapCount(3))
                        .score())
                .isEqualTo(score);
    }

    @Test
    void aConnectionThatTheNeutralPointForcesCostsAPoint() {
        // Once E7 is filled, Black must connect at C7. That leaves 14 points against 12.
        Position position = Position.parse("""
                . X . X . O .
                . . X O O O .
                . . X X O . .
                . . X X O . .
                . . . X O . .
                . . X X O . .
                . . X O O . .""").withKomi(0).withRules(RuleSet.JAPANESE);
        assertThat(position.score()).isEqualTo(15 - 12);
        assertThat(Ownership.of(position).score()).isEqualTo(14 - 12);
    }

    @Test
    void deadStonesArePrisonersAndEyesInASekiAreNoTerritory() {
        // Black's two chains in the seki have an eye each, and H2 is dead.
        Position position = Position.parse("""
                . X . O . X . X O
                X X O O O X X X O
                O O X X X O O O O
                . O X . X O . O .
                O O X . X O O O O
                . O X . X O . . .
                O O X X X O . . .
                . O X . X O . X .
                . O X . X O . . .""").withKomi(0).withRules(RuleSet.JAPANESE);
        Ownership ownership = Ownership.of(position);
        assertThat(ownership.deadChains()).containsExactly(Positions.vertices("H2"));
        assertThat(ownership.sekiChains()).map(List::size).containsExactly(3, 5, 4);
        assertThat(ownership.score()).isEqualTo(5 - (4 + 2 + 12 + 1));
    }

    @Test
    void underTerritoryRulesThePlayerCapturesNoDeadStone() {
        GoPlayer player = Go.builder().seed(1).buildPlayer().resigns(false);
        Position finished = play(ONE_NEUTRAL_POINT.withRules(RuleSet.JAPANESE).withKomi(0.5), "D7 A4");
        for (Color color : Color.values()) {
            assertThat(player.move(finished.withToMove(color), Budget.simulations(200)))
                    .contains(Vertex.PASS);
        }
    }

    @ParameterizedTest
    @CsvSource({"CHINESE, 1", "JAPANESE, 0"})
    void theSearchCountsByTheRules(RuleSet rules, double blackWins) {
        // Black has two more stones on the board, and a point less of territory.
        Position position = play(ONE_NEUTRAL_POINT.withRules(rules).withKomi(0.5), "D7 pass B4 pass pass");
        assertThat(new GoGame().payoff(position, 0)).isEqualTo(blackWins);
    }
}
