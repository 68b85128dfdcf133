package dev.mcts.benchmarks.go;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.go.Go;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;

/** Playouts a second of the default search on two threads: in one tree, and in two searches that share nothing. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class GoThreadsBenchmark {
    private static final int PLAYOUTS_A_THREAD = 5_000;

    @Param({"9", "19"})
    int size;

    private Position start;
    private Planner<Position, Vertex> oneThread;
    private Planner<Position, Vertex> twoThreads;

    @Setup
    public void setUp() {
        start = Position.empty(size);
        Go go = Go.builder().seed(1).search(uct -> uct.reuse(false).stopEarly(false));
        oneThread = go.build();
        twoThreads = go.threads(2).build();
    }

    @Benchmark
    @OperationsPerInvocation(2 * PLAYOUTS_A_THREAD)
    public Decision<Vertex> shared() {
        return twoThreads.search(start, Budget.simulations(2 * PLAYOUTS_A_THREAD));
    }

    @Benchmark
    @Threads(2)
    @OperationsPerInvocation(PLAYOUTS_A_THREAD)
    public Decision<Vertex> separate() {
        return oneThread.search(start, Budget.simulations(PLAYOUTS_A_THREAD));
    }
}
