package dev.mcts.benchmarks.continuous;

import static dev.mcts.continuous.ContinuousPlanners.WUCT;

import dev.mcts.api.Budget;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.Trap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of a search of 1,000 simulations on Trap, with every record kept and with records in bins. */
@Fork(2)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class WuctBenchmark {
    private static final Trap TRAP = new Trap(0.1);
    private static final Budget BUDGET = Budget.simulations(1_000);

    private long seed;

    @Benchmark
    public double exact() {
        return Mcts.builder()
                .planner(WUCT)
                .exact()
                .seed(seed++)
                .build(TRAP)
                .search(Trap.START, BUDGET)
                .action();
    }

    @Benchmark
    public double binned() {
        return Mcts.builder()
                .planner(WUCT)
                .seed(seed++)
                .build(TRAP)
                .search(Trap.START, BUDGET)
                .action();
    }
}
