package dev.mcts.core.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class PaddedGeneratorTest {
    @Test
    void isSplitMix64() {
        assertThat(new PaddedGenerator(7).longs(100).toArray())
                .containsExactly(RandomSource.SPLIT_MIX_64.create(7L).longs(100).toArray());
    }
}
