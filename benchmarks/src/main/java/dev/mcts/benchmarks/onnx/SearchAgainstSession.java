package dev.mcts.benchmarks.onnx;

import static dev.mcts.core.Planners.UCT;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.mcts.api.Budget;
import dev.mcts.core.Mcts;
import dev.mcts.core.Selections;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.learned.ConnectFourOnnx;
import dev.mcts.onnx.OnnxModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The shipped Connect Four network in batches of 32 on one thread: inside PUCT, and in a bare session that runs one
 * prepared tensor again and again. Compare the lines {@code evaluations}, which leave out answers from the cache.
 */
@Fork(1)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 5, time = 2)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class OnnxBenchmark {
    private static final int BATCH = 32;
    private static final int OPENING_MOVES = 6;
    private static final ConnectFour GAME = new ConnectFour();

    private final UniformRandomProvider rng = RandomSource.SFC_64.create(1L);

    @Param({"0", "32"})
    public int cacheMegabytes;

    private OnnxModel<ConnectFourBoard, Integer> model;
    private OrtSession session;
    private OnnxTensor states;

    /** JMH reports each field as a rate. */
    @AuxCounters
    @State(Scope.Thread)
    public static class Counts {
        public long evaluations;
        public long simulations;

        @Setup(Level.Iteration)
        public void clear() {
            evaluations = 0;
            simulations = 0;
        }
    }

    @Setup
    public void open() throws IOException, OrtException {
        // The model comes first, since it turns the runtime's telemetry off.
        model = ConnectFourOnnx.builder().cacheMegabytes(cacheMegabytes).load(ConnectFourOnnx.shipped());
        OrtEnvironment environment = OrtEnvironment.getEnvironment();
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(1);
            session = environment.createSession(ConnectFourOnnx.shipped(), options);
        }
        int floats = BATCH * 4 * ConnectFourBoard.ROWS * ConnectFourBoard.COLUMNS;
        FloatBuffer planes = ByteBuffer.allocateDirect(Float.BYTES * floats)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
        for (int start = 0; start < floats; start += floats / BATCH) {
            ConnectFourOnnx.write(opening(rng), planes.slice(start, floats / BATCH));
        }
        states = OnnxTensor.createTensor(
                environment, planes, new long[] {BATCH, 4, ConnectFourBoard.ROWS, ConnectFourBoard.COLUMNS});
    }

    @TearDown
    public void close() throws OrtException {
        states.close();
        session.close();
        model.close();
    }

    @Benchmark
    public void bareSession(Counts counts) throws OrtException {
        session.run(Map.of("state", states)).close();
        counts.evaluations += BATCH;
    }

    @Benchmark
    public void search(Counts counts) {
        long before = model.evaluations();
        counts.simulations += searchOnce(model, rng);
        counts.evaluations += model.evaluations() - before;
    }

    /** Searches a random opening with a new planner, and returns the simulations that ran, 1,000 at most. */
    static long searchOnce(OnnxModel<ConnectFourBoard, Integer> model, UniformRandomProvider rng) {
        return Mcts.builder()
                .planner(UCT)
                .selection(Selections.puct())
                .seed(rng.nextLong())
                .problem(GAME)
                .batchEvaluator(BATCH, () -> model)
                .build()
                .search(opening(rng), Budget.simulations(1_000))
                .simulations();
    }

    private static ConnectFourBoard opening(UniformRandomProvider rng) {
        ConnectFourBoard board = ConnectFourBoard.EMPTY;
        for (int move = 0; move < OPENING_MOVES; move++) {
            board = board.drop(GAME.randomAction(board, rng));
        }
        return board;
    }
}
