package dev.mcts.api;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class RandomsTest {
    private final UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);

    @Test
    void normalDrawsHaveTheRightCentreAndSpread() {
        double[] draws = DoubleStream.generate(() -> Randoms.normal(rng, 10, 2))
                .limit(50_000)
                .toArray();

        assertThat(Arrays.stream(draws).average().orElseThrow()).isCloseTo(10, within(0.05));
        assertThat(Arrays.stream(draws).filter(x -> Math.abs(x - 10) < 2).count() / 50_000.0)
                .isCloseTo(0.6827, within(0.015));
    }

    @Test
    void everyOrderIsEquallyLikely() {
        var counts = Stream.generate(() -> Randoms.shuffled(rng, List.of(1, 2, 3)))
                .limit(60_000)
                .collect(groupingBy(identity(), counting()));

        assertThat(counts.values()).hasSize(6).allMatch(count -> Math.abs(count - 10_000) < 500);
    }
}
