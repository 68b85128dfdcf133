package dev.mcts.benchmarks.core;

import static dev.mcts.testkit.MctsAssertions.assertThatGame;
import static dev.mcts.testkit.MctsAssertions.assertThatMdp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import org.junit.jupiter.api.Test;

/** A baseline that played badly would make its speed meaningless. */
class BaselinesTest {
    private final ConnectFour game = new ConnectFour();

    @Test
    void theProblemsObeyTheirContracts() {
        assertThatGame(new PlainGame<>(game)).obeysContractFrom(ConnectFourBoard.EMPTY);
        assertThatMdp(new AgainstChance()).obeysContractFrom(ConnectFourBoard.EMPTY);
    }

    @Test
    void theSpecialisedSearchWinsBlocksAndOpensInTheCentre() {
        assertThat(BitboardUct.bestColumn(game.after("656565"), 2_000, 1)).isEqualTo(6);
        assertThat(BitboardUct.bestColumn(game.after("71717"), 2_000, 1)).isEqualTo(7);
        assertThat(BitboardUct.bestColumn(ConnectFourBoard.EMPTY, 50_000, 1)).isEqualTo(4);
    }

    @Test
    void burlapTakesTheWin() {
        assertThat(AgainstChance.columnByBurlap(game.after("656565"), 2_000, 1)).isEqualTo(6);
    }
}
