package dev.mcts.continuous.internal.fitted;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

class CellTreeTest {
    @Property(tries = 100, seed = "1")
    void findsTheNeighboursThatBruteForceDoes(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int axes, @ForAll @IntRange(max = 300) int count) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(seed);
        double[][] points = new double[count][];
        Arrays.setAll(points, index -> rng.doubles(axes).toArray());
        double[] query = rng.doubles(axes).toArray();
        CellTree cells = new CellTree(new Metric(axes));
        Arrays.stream(points).forEach(cells::add);
        Neighbours found = new Neighbours(5);

        cells.findNearest(query, 0, 5, found);

        assertThat(Arrays.stream(found.ids, 0, found.size).boxed().toList())
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .sorted(Comparator.comparingDouble(id -> IntStream.range(0, axes)
                                .mapToDouble(axis -> Math.pow(points[id][axis] - query[axis], 2))
                                .sum()))
                        .limit(5)
                        .toList());
    }
}
