package dev.mcts.continuous.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.rng.simple.RandomSource;

class UcbTest {
    private final Ucb ucb = new Ucb(RandomSource.SPLIT_MIX_64.create(1L));

    @Property(seed = "1")
    void picksTheHighestScore(@ForAll long seed) {
        Random random = new Random(seed);
        double[] counts = random.doubles(1 + random.nextInt(9), 0.1, 100).toArray();
        double[] means = random.doubles(counts.length, -2, 1).toArray();
        int best = IntStream.range(0, counts.length)
                .boxed()
                .max(Comparator.comparingDouble(index -> means[index] + 1.5 / Math.sqrt(counts[index])))
                .orElseThrow();

        assertThat(ucb.choose(estimate(counts, means), 1.5)).isEqualTo(best);
        assertThat(ucb.bestMean()).isCloseTo(Arrays.stream(means).max().orElseThrow(), within(1e-12));
    }

    @Example
    void breaksTiesUniformlyAndTakesUntriedActionsFirst() {
        assertThat(shares(estimate(new double[] {2, 2, 2, 2, 2}, new double[] {-1, -1, 3, 3, 3})))
                .containsExactly(new double[] {0, 0, 1 / 3.0, 1 / 3.0, 1 / 3.0}, within(0.02));
        assertThat(shares(estimate(new double[] {0, 1e-9, 0}, new double[] {0, 1e9, 0})))
                .containsExactly(new double[] {0.5, 0, 0.5}, within(0.02));
    }

    /** Counts of 2 and 9 with means of 0.75 and 0, worked by hand for n^0.75 and C = 0.6. */
    @Example
    void compressionGivesTheScoresOfAWorkedExample() {
        Compression compression = new Compression(total -> Math.pow(total, 0.75));
        double bonus = 0.6 * Math.sqrt(2) * compression.bonus(11);

        assertThat(11 * compression.ratio(11)).isCloseTo(6.0401, within(1e-4));
        assertThat(0.75 + bonus / Math.sqrt(2)).isCloseTo(1.8359, within(1e-4));
        assertThat(bonus / Math.sqrt(9)).isCloseTo(0.5119, within(1e-4));
    }

    @Example
    void rememberedBonusesStayWithinThreePercent() {
        Compression compression = new Compression(total -> Math.pow(total, 0.4));
        for (double total = 2; total < 1e50; total *= 1.037) {
            double compressed = Math.pow(total, 0.4);
            assertThat(compression.bonus(total) / Math.sqrt(Math.log(compressed) * total / compressed))
                    .isCloseTo(1, within(0.03));
        }
        assertThat(compression.bonus(0)).isZero();
        assertThat(compression.bonus(0.5)).isZero();
    }

    private double[] shares(ActionTotals estimate) {
        double[] shares = new double[estimate.size()];
        for (int draw = 0; draw < 10_000; draw++) {
            shares[ucb.choose(estimate, 1)] += 1e-4;
        }
        return shares;
    }

    /** The ids run backwards, so that an id taken for an index shows. */
    private static ActionTotals estimate(double[] counts, double[] means) {
        int size = counts.length;
        ActionTotals estimate = new ActionTotals();
        estimate.cover(IntStream.range(0, size).map(index -> size - 1 - index).toArray(), size, size);
        for (int index = 0; index < size; index++) {
            estimate.set(estimate.id(index), counts[index], counts[index] * means[index]);
        }
        return estimate;
    }
}
