package dev.mcts.curling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScoreboardTest {
    @Test
    void theHammerPassesOnlyWhenItScores() {
        Scoreboard start = Scoreboard.start(10);
        assertThat(start.after(2)).hasToString("0-2 after 1 of 10 ends, hammer with team 0");
        assertThat(start.after(0)).hasToString("0-0 after 1 of 10 ends, hammer with team 1");
        assertThat(start.after(-1)).hasToString("1-0 after 1 of 10 ends, hammer with team 1");
    }

    @Test
    void aTieGoesToExtraEndsUntilATeamScores() {
        Scoreboard tied = Scoreboard.start(2).after(1).after(1);
        assertThat(tied.isOver()).isFalse();
        assertThat(tied.after(0).winner()).isEmpty();
        assertThat(tied.after(0).after(-1).winner()).hasValue(0);
    }

    @Test
    void endlessBlanksAreADraw() {
        Scoreboard last = Scoreboard.of(10, 254, 0, 3, 3).after(0);
        assertThat(last.isOver()).isTrue();
        assertThat(last.winner()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> last.after(1)).withMessageContaining("over");
        assertThatIllegalArgumentException().isThrownBy(() -> Curling.STANDARD.toWin(last));
    }

    @Test
    void refusesTotalsThatCannotHaveBeenScored() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scoreboard.of(10, 1, 0, 5, 4))
                .withMessageContaining("total");
    }

    @Test
    void oneDownInTheLastEndOnlyTwoPointsWinOutright() {
        Payoffs payoffs = Payoffs.forWinning(Scoreboard.of(10, 9, 1, 5, 4));
        assertThat(payoffs.of(0, 1)).isEqualTo(payoffs.of(-3, 1));
        assertThat(payoffs.of(2, 1)).isEqualTo(payoffs.of(8, 1));
        // One point forces an extra end without the hammer, which is won about one time in five.
        assertThat((payoffs.of(1, 1) - payoffs.of(0, 1)) / (payoffs.of(2, 1) - payoffs.of(0, 1)))
                .isCloseTo(0.2, within(0.05));
    }

    @Test
    void aBlankBeatsOnePointWhenTiedWithTwoEndsLeft() {
        Payoffs payoffs = Payoffs.forWinning(Scoreboard.of(10, 8, 0, 4, 4));
        assertThat(payoffs.of(0, 1)).isGreaterThan(payoffs.of(1, 1));
        assertThat(payoffs.of(0, 0)).isEqualTo(-payoffs.of(0, 1));
    }

    @Test
    void pointsCountOnceTheResultIsSettled() {
        Payoffs payoffs = Payoffs.forWinning(Scoreboard.of(10, 9, 0, 20, 0));
        assertThat(IntStream.rangeClosed(-8, 8)).allMatch(points -> payoffs.of(points, 1) == points);
    }
}
