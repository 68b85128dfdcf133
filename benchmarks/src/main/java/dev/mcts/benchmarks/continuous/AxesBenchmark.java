package dev.mcts.benchmarks.continuous;

import static dev.mcts.continuous.ContinuousPlanners.STATE_TREE;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.Budget;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import dev.mcts.core.Mcts;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of a step of the state tree's mean returns, the problem's own work included, as the number of axes grows. */
@Fork(2)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(AxesBenchmark.SIMULATIONS * AxesBenchmark.STEPS)
public class AxesBenchmark {
    static final int SIMULATIONS = 1_000;
    static final int STEPS = 20;

    private static final ActionSpace<Double> PUSHES = ActionSpace.of(List.of(-0.05, 0.05));

    private static final class Point {
        private final double[] coordinates;
        private final int steps;

        Point(double[] coordinates, int steps) {
            this.coordinates = coordinates;
            this.steps = steps;
        }
    }

    /** A point jitters along every axis of the unit box. The first axis can be pushed, and is the reward. */
    private record Drift(int axes) implements ContinuousMdp<Point, Double> {
        @Override
        public Step<Point> step(Point point, Double push, UniformRandomProvider rng) {
            double[] next = new double[axes];
            Arrays.setAll(next, axis -> point.coordinates[axis] + 0.1 * (rng.nextDouble() - 0.5));
            next[0] += push;
            return new Step<>(new Point(next, point.steps + 1), next[0]);
        }

        @Override
        public ActionSpace<Double> actions(Point point) {
            return PUSHES;
        }

        @Override
        public boolean isTerminal(Point point) {
            return point.steps == STEPS;
        }

        @Override
        public Box bounds() {
            return Box.of(filled(0), filled(1));
        }

        @Override
        public double[] coordinates(Point point) {
            return point.coordinates;
        }

        double[] filled(double value) {
            double[] values = new double[axes];
            Arrays.fill(values, value);
            return values;
        }
    }

    @Param({"2", "10", "100", "1000"})
    public int axes;

    private long seed;

    @Benchmark
    public double planned() {
        Drift drift = new Drift(axes);
        return Mcts.builder()
                .planner(STATE_TREE)
                .meanReturns()
                .seed(seed++)
                .build(drift)
                .search(new Point(drift.filled(0.3), 0), Budget.simulations(SIMULATIONS))
                .action();
    }
}
