package dev.mcts.continuous.internal.fitted;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

class CellTreeTest {
    @Property(tries = 60, seed = "1")
    void findsTheNeighboursThatBruteForceDoesWhilePointsAreAdded(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 2) int axes,
            @ForAll @IntRange(max = 300) int count,
            @ForAll @IntRange(min = 1, max = 4) int skew,
            @ForAll boolean isOnGrid) {
        UniformRandomProvider rng = RandomSource.SPLIT_MIX_64.create(seed);
        Supplier<double[]> draw = () -> rng.doubles(axes)
                .map(share -> Math.pow(isOnGrid ? Math.rint(16 * share) / 16 : share, skew))
                .toArray();
        Metric metric = new Metric(axes);
        CellTree cells = new CellTree(metric);
        List<double[]> points = new ArrayList<>();
        Neighbours found = new Neighbours(Vicinity.MEMBERS);

        while (points.size() < count) {
            double[] point = draw.get();
            // No state is stored twice.
            if (points.stream().noneMatch(known -> Arrays.equals(known, point))) {
                points.add(point);
                metric.include(point);
                cells.add(point);
            } else {
                count--;
            }
            for (int wanted = 1; wanted <= 7; wanted++) {
                double[] query = draw.get();

                cells.findNearest(query, wanted, found);

                assertThat(IntStream.range(0, found.size).map(found::id).toArray())
                        .isEqualTo(nearest(points, metric, query, wanted));
            }
        }
    }

    private static int[] nearest(List<double[]> points, Metric metric, double[] query, int wanted) {
        return IntStream.range(0, points.size())
                .mapToLong(id -> {
                    double squared = 0;
                    for (int axis = 0; axis < query.length; axis++) {
                        double offset = points.get(id)[axis] - query[axis];
                        squared += metric.weights[axis] * offset * offset;
                    }
                    return Neighbours.key(id, squared);
                })
                .sorted()
                .limit(wanted)
                .mapToInt(key -> (int) key)
                .toArray();
    }
}
