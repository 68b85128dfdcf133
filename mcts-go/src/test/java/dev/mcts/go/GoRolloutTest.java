package dev.mcts.go;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.core.spi.Returns;
import dev.mcts.go.internal.board.Area;
import dev.mcts.go.internal.playout.MogoPlayout;
import dev.mcts.go.internal.playout.Playout;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoRolloutTest {
    /** Black leads by 26 stones, and all of Black's are in atari. */
    private static final Position DOOMED =
            Position.parse(".........\n".repeat(4) + "OOOOOOOOO\n" + "XXXXXXXXX\n".repeat(3) + "XXXXXXXX.");

    private final GoRollout rollout = new GoRollout(new MogoPlayout());
    private final Playout whole = new MogoPlayout();

    @ParameterizedTest
    @ValueSource(doubles = {7.5, 60.5, -60.5})
    void stoppingEarlySeldomChangesTheWinnerAtAnyKomi(double komi) {
        assertThat(changedWinners(Position.empty(9).withKomi(komi))).isLessThan(10);
    }

    @Test
    void aLeadOfDeadStonesDecidesNothing() {
        assertThat(changedWinners(DOOMED.withKomi(0.5))).isLessThan(10);
    }

    @Test
    void aDecisiveCaptureEndsThePlayout() {
        Returns returns = run(DOOMED.withKomi(26.5).withToMove(Color.WHITE), 1);
        assertThat(returns.traceLength()).isOne();
        assertThat(returns.get(Color.WHITE.player())).isOne();
        assertThat(returns.isCutOff()).isFalse();
    }

    @Test
    void raveHearsOfTheFirstThreeFifthsOfTheMoves() {
        Returns returns = new Returns(2);
        rollout.run(Position.empty(9), 20, () -> 1, returns);
        Position.empty(9).copyTo(whole.board());
        whole.run(1, 20);
        assertThat(returns.traceLength()).isEqualTo(12);
        for (int i = 0; i < returns.traceLength(); i++) {
            assertThat(returns.tracedKey(i)).isEqualTo(Vertex.key(whole.move(i)));
            assertThat(returns.tracedPlayer(i)).isEqualTo(i % 2);
        }
    }

    /** Returns in how many of 500 playouts the rollout names another winner than playing to the end does. */
    private long changedWinners(Position start) {
        return new Random(1)
                .longs(500)
                .filter(seed -> {
                    start.copyTo(whole.board());
                    whole.run(seed, Integer.MAX_VALUE);
                    double score = start.score(new Area().count(whole.board()));
                    return run(start, seed).get(0) != GoGame.payoff(score, 0);
                })
                .count();
    }

    private Returns run(Position start, long seed) {
        Returns returns = new Returns(2);
        rollout.run(start, Integer.MAX_VALUE, () -> seed, returns);
        return returns;
    }
}
