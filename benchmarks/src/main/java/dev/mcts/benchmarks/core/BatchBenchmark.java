package dev.mcts.benchmarks.core;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.core.Mcts;
import dev.mcts.core.Selections;
import dev.mcts.core.spi.BatchEvaluator.Leaf;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Simulations a second of PUCT on Connect Four, when each call of the evaluator takes a millisecond. */
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@State(Scope.Thread)
@OperationsPerInvocation(BatchBenchmark.SIMULATIONS)
public class BatchBenchmark {
    static final int SIMULATIONS = 1_000;
    private static final long CALL_NANOS = 1_000_000;

    @Param({"1", "8", "32"})
    public int batch;

    private final SplittableRandom random = new SplittableRandom(1);

    @Benchmark
    public int search() {
        return Mcts.builder()
                .planner(UCT)
                .selection(Selections.puct())
                .seed(random.nextLong())
                .problem(new ConnectFour())
                .batchEvaluator(batch, () -> this::evaluate)
                .build()
                .search(ConnectFourBoard.EMPTY, Budget.simulations(SIMULATIONS))
                .action();
    }

    /** Priors are uneven, as a trained model's are: that makes descents collide, and batches harder to fill. */
    private void evaluate(List<Leaf<ConnectFourBoard, Integer>> leaves) {
        long start = System.nanoTime();
        for (Leaf<ConnectFourBoard, Integer> leaf : leaves) {
            double value = random.nextDouble(-0.5, 0.5);
            leaf.value(0, value);
            leaf.value(1, -value);
            for (int action = 0; action < leaf.actions().size(); action++) {
                leaf.weight(action, Math.exp(random.nextDouble(4)));
            }
        }
        while (System.nanoTime() - start < CALL_NANOS) {
            Thread.onSpinWait();
        }
    }
}
