package dev.mcts.benchmarks.mdp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Step;
import java.util.List;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class TextbookMdpsTest {
    @Test
    void theOptimaAreThoseKnown() {
        // Backward induction by hand, the 13 steps along the cliff, and the figure usually given for the lake.
        assertThat(TextbookMdps.house().value(0)).isCloseTo(7.915, within(1e-3));
        assertThat(TextbookMdps.cliffWalk().value(0)).isEqualTo(-13);
        assertThat(TextbookMdps.frozenLake().value(0)).isCloseTo(0.4146, within(1e-3));
    }

    @Test
    void equalTilesMergeOnce() {
        Step<List<Integer>> step =
                new Tiles().step(List.of(1, 1, 2, 3, 4, 5, 6, 7, 8), 0, RandomSource.SPLIT_MIX_64.create(1L));

        assertThat(step.state()).startsWith(2, 2).endsWith(3, 4, 5, 6, 7, 8);
        assertThat(step.reward()).isEqualTo(4);
    }
}
