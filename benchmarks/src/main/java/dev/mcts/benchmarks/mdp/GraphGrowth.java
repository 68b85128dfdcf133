package dev.mcts.benchmarks.mdp;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.core.Mcts;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;

/**
 * Prints what a step of default UCT costs on fields that grow tenfold. A node that has settled does less work, so sizes are compared
 * at equal steps for each state, over the second half of a search. They take turns, so that the machine's drift falls on all.
 */
public final class GraphGrowth {
    private static final int ROUNDS = 10;
    private static final long STEPS_PER_TURN = 500_000;
    private static final LongSupplier THREAD_TIME = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;

    private final WindyField field;
    private final long half;
    private Planner<Integer, Integer> planner;
    private long seed;
    private long nanos;
    private long timedSteps;
    private long nodes;

    private GraphGrowth(int side, int stepsPerState) {
        field = new WindyField(side);
        half = (long) stepsPerState * side * side / 2;
        planner = halfWay();
    }

    public static void main(String[] args) {
        print(100, 10, 32, 100, 316);
        print(1_000, 10, 32, 100);
    }

    private static void print(int stepsPerState, int... sides) {
        List<GraphGrowth> sizes = Arrays.stream(sides)
                .mapToObj(side -> new GraphGrowth(side, stepsPerState))
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            sizes.forEach(GraphGrowth::takeTurn);
        }
        for (GraphGrowth size : sizes) {
            System.out.format(
                    Locale.ROOT,
                    "%,d steps a state, %,d nodes: %d ns a step%n",
                    stepsPerState,
                    size.nodes,
                    size.nanos / size.timedSteps);
        }
    }

    private void takeTurn() {
        for (long end = timedSteps + STEPS_PER_TURN; timedSteps < end; ) {
            if (field.steps >= 2 * half) {
                planner = halfWay();
            }
            long before = field.steps;
            long last = Math.min(2 * half, before + end - timedSteps);
            long began = THREAD_TIME.getAsLong();
            long size =
                    planner.search(0, Budget.until(() -> field.steps >= last)).nodes();
            nanos += THREAD_TIME.getAsLong() - began;
            timedSteps += field.steps - before;
            nodes = Math.max(nodes, size);
        }
    }

    private Planner<Integer, Integer> halfWay() {
        field.steps = 0;
        Planner<Integer, Integer> fresh =
                Mcts.builder().planner(UCT).seed(seed++).build(field);
        fresh.search(0, Budget.until(() -> field.steps >= half));
        return fresh;
    }
}
