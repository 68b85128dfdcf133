package dev.mcts.continuous.internal.wuct;

import static dev.mcts.api.Kernels.gaussian;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Kernel;
import dev.mcts.continuous.internal.memory.ActionTotals;
import dev.mcts.continuous.internal.memory.Memory;
import dev.mcts.continuous.internal.memory.Points;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class WeightedMemoryTest {
    /** The default kernel: a tenth of each axis. */
    private static final Kernel KERNEL = gaussian(Points.WIDTH / 10);

    private static final int ACTIONS = 3;

    private static final class Experience {
        final double[] point;
        final int action;
        final double value;

        Experience(double[] point, int action, double value) {
            this.point = point;
            this.action = action;
            this.value = value;
        }
    }

    @Property(tries = 60, seed = "1")
    void agreesWithTheDefinition(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 6) int axes,
            @ForAll @IntRange(max = 4) int bins,
            @ForAll @IntRange(max = 4) int quartersOfShrinking,
            @ForAll boolean usesDefaultKernel) {
        Random random = new Random(seed);
        double shrinking = quartersOfShrinking / 4.0;
        UnitBox<double[]> box = new UnitBox<>(new Points(axes));
        KernelWeights closeness =
                usesDefaultKernel ? KernelWeights.gaussian(shrinking) : KernelWeights.of(KERNEL, box, shrinking);
        Memory<double[]> memory = new WeightedMemory<>(box, closeness, bins, bytes -> Integer.MAX_VALUE);
        Map<Object, List<Experience>> records = new LinkedHashMap<>();
        for (int simulation = 0; simulation < 20; simulation++) {
            List<Experience> steps = new ArrayList<>();
            for (int step = 0; step < 3; step++) {
                double[] point = random.doubles(axes, 0.7, 1.3).toArray();
                ActionTotals estimate = Points.estimate(memory, point, 0, ACTIONS);
                for (int action = 0; action < ACTIONS; action++) {
                    assertThat(new double[] {estimate.count(action), estimate.sum(action)})
                            .containsExactly(weigh(records.values(), point, action, shrinking), within(1e-8));
                }
                steps.add(new Experience(point, random.nextInt(ACTIONS), random.nextGaussian()));
                memory.mark(step, steps.get(step).action);
            }
            for (int step = 2; step >= 0; step--) {
                Experience experience = steps.get(step);
                memory.record(step, experience.action, experience.value);
                Object key = bins == WeightedMemory.EXACT
                        ? experience
                        : List.of(
                                experience.action,
                                Arrays.stream(experience.point)
                                        .mapToObj(x -> (int) (x / Points.WIDTH * bins))
                                        .toList());
                records.computeIfAbsent(key, absent -> new ArrayList<>()).add(experience);
            }
        }
        assertThat(memory.size()).isEqualTo(records.size());
    }

    @Example
    void theRoughGaussianDiffersByTwoPercentAndItsTail() {
        double[] origin = {0};
        for (double gathered : new double[] {0, 0.9, 1, 7, 1e6}) {
            for (double offset = 0; offset <= 1; offset += 1e-4) {
                double[] record = {offset};
                double exact = KernelWeights.gaussian(0.5).weight(origin, record, 0, gathered);
                double tail = gathered < 1 ? 0 : Math.exp(-8);
                assertThat(KernelWeights.roughGaussian(0.5).weight(origin, record, 0, gathered))
                        .isCloseTo(exact, within(exact < tail ? tail : 0.02 * exact));
            }
        }
    }

    @Example
    void anActionWithOnlyRemoteRecordsIsUntried() {
        UnitBox<double[]> box = new UnitBox<>(new Points(1));
        for (KernelWeights closeness : List.of(
                KernelWeights.gaussian(0.5), KernelWeights.roughGaussian(0.5), KernelWeights.of(KERNEL, box, 0.5))) {
            Memory<double[]> memory = new WeightedMemory<>(box, closeness, 32, bytes -> 10);
            Points.estimate(memory, new double[] {0}, 0, 1);
            memory.mark(0, 0);
            memory.record(0, 0, 1);

            assertThat(Points.estimate(memory, new double[] {1.5}, 0, 1).count(0))
                    .isPositive();
            assertThat(Points.estimate(memory, new double[] {1.6}, 0, 1).count(0))
                    .isZero();
            assertThat(Points.estimate(memory, new double[] {0}, 1, 1).count(0))
                    .as("in another scope")
                    .isZero();
        }
    }

    private static double[] weigh(Collection<List<Experience>> records, double[] point, int action, double shrinking) {
        double[] totals = new double[2];
        for (List<Experience> record : records) {
            if (record.get(0).action == action) {
                double stretch = Math.pow(1 + totals[0], shrinking);
                double[] offsets = new double[point.length];
                Arrays.setAll(
                        offsets,
                        axis -> stretch
                                * record.stream()
                                        .mapToDouble(each -> each.point[axis] - point[axis])
                                        .average()
                                        .orElseThrow());
                double weight = KERNEL.weight(offsets);
                totals[0] += weight * record.size();
                totals[1] +=
                        weight * record.stream().mapToDouble(each -> each.value).sum();
            }
        }
        return totals;
    }
}
