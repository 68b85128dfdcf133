package dev.mcts.benchmarks.core;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import dev.mcts.core.Mcts;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What being generic costs: simulations a second in a search of the empty Connect Four board. */
@Fork(2)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@State(Scope.Thread)
@OperationsPerInvocation(EngineBenchmark.SIMULATIONS)
public class EngineBenchmark {
    static final int SIMULATIONS = 200_000;

    private long seed;

    @Benchmark
    public int specialised() {
        return BitboardUct.bestColumn(ConnectFourBoard.EMPTY, SIMULATIONS, seed++);
    }

    @Benchmark
    public int plainGame() {
        return search(new PlainGame<>(new ConnectFour()), false);
    }

    @Benchmark
    public int playoutOverride() {
        return search(new ConnectFour(), false);
    }

    /** With the solver, as by default. The specialised code has none. */
    @Benchmark
    public int playoutOverrideAndSolver() {
        return search(new ConnectFour(), true);
    }

    private int search(Game<ConnectFourBoard, Integer> game, boolean solver) {
        return Mcts.builder()
                .planner(UCT)
                .solver(solver)
                .seed(seed++)
                .build(game)
                .search(ConnectFourBoard.EMPTY, Budget.simulations(SIMULATIONS))
                .action();
    }
}
