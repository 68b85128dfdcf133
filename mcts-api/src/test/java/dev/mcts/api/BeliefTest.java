package dev.mcts.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class BeliefTest {
    private final UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(1L);

    /** States, of which the last is terminal, with one action. Rows hold the chances of successors and of observations. */
    private static class Table implements Pomdp<Integer, String, Integer> {
        final double[][] moves;
        final double[][] sights;

        Table(double[][] moves, double[][] sights) {
            this.moves = moves;
            this.sights = sights;
        }

        @Override
        public ActionSpace<String> actions(Integer state) {
            return ActionSpace.of(List.of("go"));
        }

        @Override
        public ObservedStep<Integer, Integer> step(Integer state, String action, UniformRandomProvider rng) {
            int next = draw(moves[state], rng);
            return new ObservedStep<>(next, draw(sights[next], rng), 0);
        }

        @Override
        public boolean isTerminal(Integer state) {
            return state == moves.length;
        }

        private static int draw(double[] chances, UniformRandomProvider rng) {
            int index = 0;
            for (double left = rng.nextDouble() - chances[0];
                    left >= 0 && index < chances.length - 1;
                    left -= chances[index]) {
                index++;
            }
            return index;
        }
    }

    private static final class WeightedTable extends Table implements WeightedPomdp<Integer, String, Integer> {
        private final double factor;

        WeightedTable(double[][] moves, double[][] sights, double factor) {
            super(moves, sights);
            this.factor = factor;
        }

        @Override
        public double likelihood(Integer state, String action, Integer next, Integer observation) {
            return factor * sights[next][observation];
        }
    }

    private static final double[][] STAY = {{1, 0}, {0, 1}};

    private static List<Table> both(double[][] moves, double[][] sights) {
        return List.of(new Table(moves, sights), new WeightedTable(moves, sights, 1));
    }

    @Property(tries = 25, seed = "1")
    void agreesWithBayes(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int states, @ForAll boolean isWeighted) {
        UniformRandomProvider own = RandomSource.SPLIT_MIX_64.create(seed);
        double[][] moves =
                Stream.generate(() -> chances(states, own)).limit(states).toArray(double[][]::new);
        double[][] sights = Stream.generate(() -> chances(3, own)).limit(states).toArray(double[][]::new);
        Table pomdp = both(moves, sights).get(isWeighted ? 1 : 0);
        double[] first = chances(states, own);
        Belief<Integer> belief = Belief.of(IntStream.range(0, states).boxed().toList(), state -> first[state]);
        double[] exact = first;

        for (int step = 0; step < 3; step++) {
            int observation = own.nextInt(3);
            belief = belief.update(pomdp, "go", observation, own).orElseThrow();
            double[] before = exact;
            exact = normalised(IntStream.range(0, states)
                    .mapToDouble(next -> sights[next][observation]
                            * IntStream.range(0, states)
                                    .mapToDouble(state -> before[state] * moves[state][next])
                                    .sum()));
            for (int state = 0; state < states; state++) {
                assertThat(belief.weights().getOrDefault(state, 0.0)).isCloseTo(exact[state], within(0.07));
            }
        }
    }

    @Test
    void mergesEqualStatesAndDrawsByWeight() {
        Belief<String> belief = Belief.of(List.of("a", "b", "a", "a"));

        assertThat(belief.weights()).containsExactly(Map.entry("a", 0.75), Map.entry("b", 0.25));
        assertThat(belief.probability("b"::equals)).isEqualTo(0.25);
        assertThat(Stream.generate(() -> belief.sample(rng))
                        .limit(4_000)
                        .filter("b"::equals)
                        .count())
                .isBetween(880L, 1_120L);
        assertThat(belief.given("b"::equals).orElseThrow().weights()).containsExactly(Map.entry("b", 1.0));
        assertThat(belief.given("c"::equals)).isEmpty();
        assertThat(belief).hasToString("Belief[a 0.750, b 0.250]");
    }

    @Test
    void explainsARareObservationAndOneThatEndsTheEpisode() {
        for (Table pomdp : both(STAY, new double[][] {{0.999, 0.001}, {1, 0}})) {
            assertThat(Belief.of(List.of(0, 1))
                            .update(pomdp, "go", 1, rng)
                            .orElseThrow()
                            .weights())
                    .containsOnlyKeys(0);
        }
        for (Table pomdp : both(new double[][] {{0.5, 0.5}}, STAY)) {
            assertThat(Belief.of(List.of(0))
                            .update(pomdp, "go", 1, rng)
                            .orElseThrow()
                            .weights())
                    .containsOnlyKeys(1);
        }
    }

    @Test
    void keepsARareStateAndNoImpossibleOne() {
        for (Table pomdp : both(STAY, STAY)) {
            Belief<Integer> sure = Belief.of(List.of(0, 1), state -> state == 0 ? 1 : 1e-30)
                    .update(pomdp, "go", 1, rng)
                    .orElseThrow();

            assertThat(sure.weights()).containsOnlyKeys(1);
            assertThat(sure.update(pomdp, "go", 0, rng)).isEmpty();
        }
    }

    @Test
    void stepsOnlyLiveStates() {
        Table pomdp = new Table(STAY, STAY);

        assertThat(Belief.of(List.of(0, 2))
                        .update(pomdp, "go", 0, rng)
                        .orElseThrow()
                        .weights())
                .containsOnlyKeys(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Belief.of(List.of(2)).update(pomdp, "go", 0, rng))
                .withMessageContaining("live state");
    }

    @Test
    void takesLikelihoodsOnAnyScale() {
        for (double factor : new double[] {1e-310, 1e308}) {
            Table pomdp = new WeightedTable(STAY, new double[][] {{0.75, 0.25}, {0.25, 0.75}}, factor);

            assertThat(Belief.of(List.of(0, 1))
                            .update(pomdp, "go", 0, rng)
                            .orElseThrow()
                            .weights()
                            .get(0))
                    .isCloseTo(0.75, within(1e-9));
        }
    }

    @Test
    void resamplesMoreStatesThanDraws() {
        double[][] moves = IntStream.range(0, 100)
                .mapToObj(state -> IntStream.range(0, 100)
                        .mapToDouble(next -> next == state ? 1 : 0)
                        .toArray())
                .toArray(double[][]::new);
        Table pomdp =
                new Table(moves, Collections.nCopies(100, new double[] {1}).toArray(double[][]::new));

        Belief<Integer> belief = Belief.of(IntStream.range(0, 100).boxed().toList())
                .update(pomdp, "go", 0, rng, 10)
                .orElseThrow();

        assertThat(belief.weights()).hasSize(10);
        assertThat(belief.probability(state -> state < 50)).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void refusesBadInput() {
        assertThatIllegalArgumentException().isThrownBy(() -> Belief.of(List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> Belief.of(List.of(1), state -> 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Belief.of(List.of(1), state -> Double.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Belief.of(List.of(0)).update(new Table(STAY, STAY), "go", 0, rng, 0))
                .withMessageContaining("draws");
        for (double factor : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatThrownBy(() -> Belief.of(List.of(0)).update(new WeightedTable(STAY, STAY, factor), "go", 0, rng))
                    .isInstanceOf(ModelException.class)
                    .hasMessageStartingWith("likelihood(0, go, 0, 0) returned " + factor);
        }
    }

    private static double[] chances(int count, UniformRandomProvider rng) {
        return normalised(rng.doubles(count, 0.1, 1));
    }

    private static double[] normalised(DoubleStream weights) {
        double[] own = weights.toArray();
        double total = Arrays.stream(own).sum();
        return Arrays.stream(own).map(weight -> weight / total).toArray();
    }
}
