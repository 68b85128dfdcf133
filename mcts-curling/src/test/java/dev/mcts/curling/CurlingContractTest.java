package dev.mcts.curling;

import static dev.mcts.testkit.MctsAssertions.assertThatGame;

import dev.mcts.api.StochasticGame;
import dev.mcts.testkit.GameAssert;
import dev.mcts.testkit.StochasticGameContract;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

class CurlingContractTest implements StochasticGameContract<Position, Intent> {
    @Override
    public StochasticGame<Position, Intent> game() {
        return Curling.STANDARD;
    }

    @Override
    public Arbitrary<Position> initialStates() {
        return Arbitraries.just(Position.START);
    }

    @Override
    public void configure(GameAssert<Position> laws) {
        laws.expectingEndWithin(Position.SHOTS).expectingZeroSum().expectingThreadSafety();
    }

    @Test
    void soDoesAnEndPlayedToWin() {
        assertThatGame(Curling.STANDARD.toWin(Scoreboard.of(10, 7, 0, 2, 5)))
                .expectingZeroSum()
                .obeysContractFrom(Position.START);
    }

    @Test
    void soDoExactShots() {
        assertThatGame(new ExactShots(Curling.STANDARD)).expectingZeroSum().obeysContractFrom(Position.START);
    }
}
