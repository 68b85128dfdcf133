package dev.mcts.core.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SliceLengthTest {
    private static final long MILLI = 1_000_000;

    @Test
    void aRoundOfOneThreadStaysShortAsSearchesJoin() {
        assertThat(lastRound(1, 0)).isEqualTo(10 * MILLI);
        assertThat(lastRound(10, 0)).isBetween(30 * MILLI, 60 * MILLI);
        assertThat(lastRound(100, 0)).isBetween(30 * MILLI, 60 * MILLI);
    }

    @Test
    void aCostlyPauseLengthensSlices() {
        assertThat(lastRound(1, 5 * MILLI)).isEqualTo(55 * MILLI);
    }

    private static long lastRound(int searches, long pause) {
        List<SliceLength> all =
                Stream.generate(SliceLength::new).limit(searches).toList();
        long now = 0;
        long before = 0;
        for (int round = 0; round < 50; round++) {
            before = now;
            for (SliceLength slice : all) {
                now += slice.begin(now) + pause;
                slice.end(now);
            }
        }
        return now - before;
    }
}
