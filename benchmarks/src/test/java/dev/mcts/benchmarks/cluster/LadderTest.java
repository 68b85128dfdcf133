package dev.mcts.benchmarks.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class LadderTest {
    private final Ladder ladder = new Ladder(List.of(atOdds(1), atOdds(3), atOdds(9), atOdds(27)));

    @Test
    void readsTheTimeOffTheLadderAndNeverBeyondIt() {
        assertThat(ladder.speedUp(atOdds(9))).isEqualTo("4.0 (4.0 to 4.0)");
        assertThat(ladder.speedUp(atOdds(Math.sqrt(3)))).startsWith("1.4 ");
        assertThat(ladder.speedUp(atOdds(100))).startsWith("over 8");
        assertThat(ladder.speedUp(atOdds(0.5))).startsWith("under 1");
    }

    private static double[] atOdds(double odds) {
        return Collections.nCopies(1_000, odds / (1 + odds)).stream()
                .mapToDouble(share -> share)
                .toArray();
    }
}
