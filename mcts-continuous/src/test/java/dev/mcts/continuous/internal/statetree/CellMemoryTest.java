package dev.mcts.continuous.internal.statetree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Kernel;
import dev.mcts.continuous.internal.memory.ActionTotals;
import dev.mcts.continuous.internal.memory.Memory;
import dev.mcts.continuous.internal.memory.Points;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CellMemoryTest {
    /** Lopsided, so that an offset with the wrong sign or on the wrong axis shows. */
    private static final Kernel KERNEL = offsets -> Math.exp(-IntStream.range(0, offsets.length)
            .mapToDouble(axis -> (axis % 3 + 1) * Math.max(offsets[axis], -2 * offsets[axis]))
            .sum());

    @Example
    void poolsAWorkedExample() {
        Memory<double[]> memory = memory(1, false, false, 2);
        double[][] steps = {{0.6, 0, 1}, {0.6, 1, 0}, {1.6, 0, 0.5}};
        for (double[] step : steps) {
            Points.estimate(memory, new double[] {step[0]}, 0, 2);
            memory.mark(0, (int) step[1]);
            memory.record(0, (int) step[1], step[2]);
        }

        ActionTotals estimate = Points.estimate(memory, new double[] {0.6}, 0, 2);

        assertThat(memory.size()).isEqualTo(3);
        assertThat(List.of(estimate.count(0), estimate.count(1), estimate.mean(0), estimate.mean(1)))
                .containsExactly(2.0, 9.0, 0.75, 0.0);
    }

    @Property(tries = 60, seed = "1")
    void agreesWithCellsLookedUpByName(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 7) int shape,
            @ForAll @IntRange(min = 1, max = 10) int actions,
            @ForAll @IntRange(max = 10) int denseActions,
            @ForAll boolean hasKernel,
            @ForAll boolean perAction) {
        int axes = shape == 7 ? 66 : shape;
        Random random = new Random(seed);
        Memory<double[]> memory = memory(axes, hasKernel, perAction, denseActions);
        NamedCells named = new NamedCells(hasKernel, perAction);
        for (int simulation = 0; simulation < (axes > 64 ? 8 : 40); simulation++) {
            List<Runnable> records = new ArrayList<>();
            for (int index = 0; index < 3; index++) {
                int step = index;
                int scope = random.nextInt(2);
                int action = random.nextInt(actions);
                double value = random.nextGaussian();
                // Most axes stay put, or cells in many dimensions would never be neighbours.
                double[] point = new double[axes];
                Arrays.setAll(point, axis -> axis == 0 || axis >= axes - 2 ? Points.WIDTH * random.nextDouble() : 0.3);

                ActionTotals estimate = Points.estimate(memory, point, scope, actions);
                for (int id = 0; id < actions; id++) {
                    assertThat(new double[] {estimate.count(id), estimate.sum(id)})
                            .containsExactly(named.estimate(point, scope, id), within(1e-6));
                }
                memory.mark(step, action);
                List<List<double[]>> path = named.grow(point, scope, action);
                records.add(() -> {
                    memory.record(step, action, value);
                    path.forEach(cell -> cell.add(new double[] {action, value}));
                });
            }
            records.forEach(Runnable::run);
        }
        assertThat(memory.size()).isEqualTo(named.cells.size());
    }

    @Example
    void sparseRowsStopGrowingAtTheirLimitAndGoOnLearning() {
        SparseRows rows = new SparseRows(1);
        int cells = 1 << 17;
        for (int cell = 1; cell <= cells; cell++) {
            rows.add(cell, 5, 1);
        }
        rows.add(1, 5, 1);

        assertThat(rows.hasRoom()).isFalse();
        assertThat(rows.visits(1)).isEqualTo(2);
        assertThat(rows.visits(cells)).isZero();
    }

    private static Memory<double[]> memory(int axes, boolean hasKernel, boolean perAction, int denseActions) {
        UnitBox<double[]> box = new UnitBox<>(new Points(axes));
        return new TreeShape(Levels.DEFAULT, perAction, 0, 0, bytes -> Integer.MAX_VALUE)
                .newMemory(BoxCells.over(box, hasKernel ? new FaceWeights(box, KERNEL) : null), denseActions);
    }

    /** The definition, with no regard for speed: a cell is a list of (action, return), found by its grid position. */
    private static final class NamedCells {
        private record Name(int scope, int tree, int depth, List<Integer> position) {}

        final Map<Name, List<double[]>> cells = new HashMap<>();
        private final boolean hasKernel;
        private final boolean perAction;

        NamedCells(boolean hasKernel, boolean perAction) {
            this.hasKernel = hasKernel;
            this.perAction = perAction;
        }

        double[] estimate(double[] point, int scope, int action) {
            double[] totals = new double[2];
            for (int depth = 0; cells.containsKey(name(point, scope, action, depth)); depth++) {
                Name own = name(point, scope, action, depth);
                add(own, action, Math.pow(8, depth), totals);
                for (int axis = 0; hasKernel && axis < point.length; axis++) {
                    double side = Points.WIDTH / (1 << depth);
                    double within = (Math.floor(point[axis] / side % 1 * 64) + 0.5) / 64;
                    int direction = within < 0.5 ? -1 : 1;
                    double gap = Math.min(within, 1 - within);
                    double[] offsets = new double[point.length];
                    offsets[axis] = direction * (0.5 + gap) * side;
                    double share = (0.5 - gap) / (0.5 + gap) * KERNEL.weight(offsets);
                    List<Integer> across = new ArrayList<>(own.position());
                    across.set(axis, across.get(axis) + direction);
                    add(
                            new Name(scope, own.tree(), depth, across),
                            action,
                            share < 1e-3 ? 0 : Math.pow(8, depth) * share,
                            totals);
                }
            }
            return totals;
        }

        List<List<double[]>> grow(double[] point, int scope, int action) {
            List<List<double[]>> path = new ArrayList<>();
            while (cells.containsKey(name(point, scope, action, path.size()))) {
                path.add(cells.get(name(point, scope, action, path.size())));
            }
            int depth = path.size();
            if (depth == 0 || path.get(depth - 1).size() >= 1 << (depth - 1)) {
                path.add(cells.computeIfAbsent(name(point, scope, action, depth), name -> new ArrayList<>()));
            }
            return path;
        }

        private void add(Name name, int action, double weight, double[] totals) {
            for (double[] entry : cells.getOrDefault(name, List.of())) {
                if (entry[0] == action) {
                    totals[0] += weight;
                    totals[1] += weight * entry[1];
                }
            }
        }

        private Name name(double[] point, int scope, int action, int depth) {
            return new Name(
                    scope,
                    perAction ? action : 0,
                    depth,
                    Arrays.stream(point)
                            .mapToObj(x -> (int) (x / Points.WIDTH * (1 << depth)))
                            .toList());
        }
    }
}
