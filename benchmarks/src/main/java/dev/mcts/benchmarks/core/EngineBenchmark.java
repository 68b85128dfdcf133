package dev.mcts.benchmarks.core;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Game;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctBuilder;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.problems.Pig;
import dev.mcts.examples.problems.Reversi;
import dev.mcts.examples.problems.ReversiBoard;
import dev.mcts.examples.problems.Trap;
import dev.mcts.go.GoGame;
import dev.mcts.go.Position;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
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

    /** Whether the JVM has planned for other problems first, so that the engine's calls have many targets. */
    @Param({"false", "true"})
    public boolean busy;

    @Setup
    public void planForOtherProblems() {
        Budget moment = Budget.time(Duration.ofMillis(200));
        for (int round = 0; busy && round < 3; round++) {
            Mcts.builder().planner(UCT).build(new GoGame()).search(Position.empty(5), moment);
            Mcts.builder()
                    .planner(UCT)
                    .build(new PlainGame<>(new ConnectFour()))
                    .search(ConnectFourBoard.EMPTY, moment);
            Mcts.builder().planner(UCT).build(new Reversi()).search(new ReversiBoard(), moment);
            Mcts.builder().planner(UCT).build(new Pig(100)).search(Pig.START, moment);
            Mcts.builder().planner(UCT).build(new Trap(0.1)).search(Trap.START, moment);
        }
    }

    @Benchmark
    public int specialised() {
        return BitboardUct.bestColumn(ConnectFourBoard.EMPTY, SIMULATIONS, seed++);
    }

    @Benchmark
    public int plainGame() {
        return search(Mcts.builder().planner(UCT), new PlainGame<>(new ConnectFour()));
    }

    @Benchmark
    public int playoutOverride() {
        return search(Mcts.builder().planner(UCT), new ConnectFour());
    }

    /** The same algorithm as the specialised code's. */
    @Benchmark
    public int textbook() {
        return search(Mcts.builder().planner(UCT).textbook().solver(false), new ConnectFour());
    }

    private int search(UctBuilder uct, Game<ConnectFourBoard, Integer> game) {
        return uct.seed(seed++)
                .build(game)
                .search(ConnectFourBoard.EMPTY, Budget.simulations(SIMULATIONS))
                .action();
    }
}
