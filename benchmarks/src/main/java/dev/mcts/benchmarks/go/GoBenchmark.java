package dev.mcts.benchmarks.go;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.go.Go;
import dev.mcts.go.Knowledge;
import dev.mcts.go.Playouts;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Playouts a second from the empty board: bare, scoring included, and inside the whole search with a fresh tree. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class GoBenchmark {
    private static final int PLAYOUTS_A_SEARCH = 10_000;

    @Param({"9", "19"})
    int size;

    @Param
    Playouts policy;

    @Param("LEARNED")
    Knowledge priors;

    private final UniformRandomProvider rng = RandomSource.XO_RO_SHI_RO_128_PP.create(1L);
    private final Returns returns = new Returns(2);
    private Position start;
    private Rollout<Position> rollout;
    private Planner<Position, Vertex> planner;

    @Setup
    public void setUp() {
        start = Position.empty(size);
        rollout = policy.newRollout();
        planner = Go.builder()
                .playouts(policy)
                .knowledge(priors)
                .seed(1)
                .search(uct -> uct.reuse(false).stopEarly(false))
                .build();
    }

    @Benchmark
    public double bare() {
        returns.clear();
        rollout.run(start, Integer.MAX_VALUE, rng, returns);
        return returns.get(0);
    }

    @Benchmark
    @OperationsPerInvocation(PLAYOUTS_A_SEARCH)
    public Decision<Vertex> search() {
        return planner.search(start, Budget.simulations(PLAYOUTS_A_SEARCH));
    }
}
