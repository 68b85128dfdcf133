package dev.mcts.benchmarks.core;

import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.connectfour.Board;
import dev.mcts.examples.connectfour.ConnectFour;
import org.junit.jupiter.api.Test;

/** A baseline that played badly would make its speed meaningless. */
class BaselinesTest {
    private final ConnectFour game = new ConnectFour();

    @Test
    void theProblemsObeyTheirContracts() {
        assertThatGame(new PlainGame<>(game)).obeysContractFrom(Board.EMPTY);
        assertThatMdp(new AgainstChance()).obeysContractFrom(Board.EMPTY);
    }

    @Test
    void theSpecialisedSearchWinsBlocksAndOpensInTheCentre() {
        assertThat(BitboardUct.bestColumn(game.after("656565"), 2_000, 1)).isEqualTo(6);
        assertThat(BitboardUct.bestColumn(game.after("71717"), 2_000, 1)).isEqualTo(7);
        assertThat(BitboardUct.bestColumn(Board.EMPTY, 50_000, 1)).isEqualTo(4);
    }

    @Test
    void burlapTakesTheWin() {
        assertThat(BurlapUct.bestColumn(game.after("656565"), 2_000, 1)).isEqualTo(6);
    }
}
