package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.Searches.choices;
import static dev.mcts.core.fixtures.Searches.uct;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.Bluff;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.TicTacToe;
import org.junit.jupiter.api.Test;

class SkillTest {
    private static final Budget AMPLE = simulations(1_000_000);
    private static final TicTacToe GAME = new TicTacToe();

    @Test
    void neitherTheBudgetNorSearchingAgainAddsForesight() {
        Planner<HashedGame.Spot, Integer> planner = uct(1).skill(0.5).build(new HashedGame(1, 2, 4, 20, 3));
        Decision<Integer> first = planner.search(HashedGame.START, AMPLE);

        assertThat(first.stopReason()).isEqualTo(StopReason.DECIDED);
        assertThat(first.simulations()).isEqualTo((long) Math.ceil(4 * Math.sqrt(1_000)));
        assertThat(planner.search(HashedGame.START, AMPLE).simulations()).isOne();
    }

    @Test
    void theWeakestVariesItsPlayButTakesAWinInOne() {
        assertThat(choices(seed -> uct(seed).skill(0).build(GAME).search(TicTacToe.EMPTY, AMPLE)))
                .hasSize(9);
        assertThat(choices(seed -> uct(seed).skill(0).build(GAME).search("XX.O....O", AMPLE)))
                .containsExactly(2);
    }

    @Test
    void moreSkillWins() {
        Standings standings = Matches.of(GAME, TicTacToe.EMPTY)
                .rounds(20)
                .planner("easy", AMPLE, seed -> uct(seed).skill(0.1).build(GAME))
                .planner("medium", AMPLE, seed -> uct(seed).skill(0.5).build(GAME))
                .play();

        assertThat(standings.score("medium").low()).isGreaterThan(0.5);
    }

    @Test
    void isRefusedWhereItCannotApply() {
        assertThatIllegalArgumentException().isThrownBy(() -> uct(1).skill(1.5)).withMessageContaining("skill");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> uct(1).skill(0.5).temperature(1).build(GAME))
                .withMessageContaining("skill cannot be combined");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> uct(1).skill(0.5).build(new Bluff(1, 1)))
                .withMessageContaining("skill does not apply");
    }
}
