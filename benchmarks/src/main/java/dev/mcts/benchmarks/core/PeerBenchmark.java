package dev.mcts.benchmarks.core;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.problems.ConnectFourBoard;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Simulations a second of the engine and of BURLAP, on the same problem with the same transition. */
@Fork(2)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@State(Scope.Thread)
@OperationsPerInvocation(PeerBenchmark.SIMULATIONS)
public class PeerBenchmark {
    static final int SIMULATIONS = 10_000;

    private long seed;

    @Benchmark
    public int engine() {
        return search(Mcts.builder().planner(UCT));
    }

    @Benchmark
    public int textbook() {
        return search(Mcts.builder().planner(UCT).textbook());
    }

    private int search(UctBuilder builder) {
        return builder.seed(seed++)
                .build(new AgainstChance())
                .search(ConnectFourBoard.EMPTY, Budget.simulations(SIMULATIONS))
                .action();
    }

    @Benchmark
    public int burlap() {
        return AgainstChance.columnByBurlap(ConnectFourBoard.EMPTY, SIMULATIONS, seed++);
    }
}
