package dev.mcts.continuous.internal.fitted;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class StratifiedDrawsTest {
    @Property(tries = 50, seed = "1")
    void eachEarlyNumberFallsOnceInEveryInterval(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int bits, @ForAll @IntRange(max = 5) int position) {
        assertThat(IntStream.range(0, 1 << bits)
                        .mapToLong(draw -> number(seed, draw, position) >>> (Long.SIZE - bits))
                        .distinct()
                        .count())
                .isEqualTo(1 << bits);
    }

    @Property(tries = 50, seed = "1")
    void oddDrawsMirrorEvenOnes(
            @ForAll long seed, @ForAll @IntRange(max = 2047) int pair, @ForAll @IntRange(max = 12) int position) {
        assertThat(number(seed, 2 * pair + 1, position)).isEqualTo(~number(seed, 2 * pair, position));
    }

    private static long number(long seed, int draw, int position) {
        StratifiedDraws draws = new StratifiedDraws().replay(seed, draw);
        for (int skipped = 0; skipped < position; skipped++) {
            draws.nextLong();
        }
        return draws.nextLong();
    }
}
