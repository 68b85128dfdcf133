package dev.mcts.go;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.core.spi.Edges;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ProgressiveBiasTest {
    @Property(seed = "1", tries = 300)
    void picksTheHighestScoreOfItsFormula(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 80) int size, @ForAll @DoubleRange(max = 5) double c) {
        Random random = new Random(seed);
        List<Edge> edges = Stream.generate(() -> new Edge(
                        random.nextDouble(), 100 * Math.pow(random.nextDouble(), 3), Math.pow(random.nextDouble(), 8)))
                .limit(size)
                .toList();
        Edge best = Collections.max(
                edges,
                comparingDouble(edge -> edge.value + c * Math.sqrt((edge.prior + 0.0015) / Math.max(1, edge.visits))));
        assertThat(new ProgressiveBias().select(new Listed(edges), c)).isEqualTo(edges.indexOf(best));
    }

    @Test
    void anEdgeOfWhichNothingIsKnownComesFirst() {
        List<Edge> edges = List.of(new Edge(1, 1, 1), new Edge(Double.NaN, 0, 0), new Edge(1, 1, 0));
        assertThat(new ProgressiveBias().select(new Listed(edges), 0.7)).isOne();
    }

    private record Edge(double value, double visits, double prior) {}

    private record Listed(List<Edge> edges) implements Edges {
        @Override
        public int size() {
            return edges.size();
        }

        @Override
        public double visits(int edge) {
            return edges.get(edge).visits;
        }

        @Override
        public double totalVisits() {
            return edges.stream().mapToDouble(Edge::visits).sum();
        }

        @Override
        public double value(int edge) {
            return edges.get(edge).value;
        }

        @Override
        public double variance(int edge) {
            return Double.NaN;
        }

        @Override
        public double prior(int edge) {
            return edges.get(edge).prior;
        }

        @Override
        public double stateValue() {
            return Double.NaN;
        }

        @Override
        public double span() {
            return 1;
        }
    }
}
