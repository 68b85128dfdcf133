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
import dev.mcts.onnx.OnnxModelBuilder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * The shipped Connect Four network in batches of 32 on one thread: inside PUCT, and in a bare session that runs one
 * prepared tensor again and again. They take turns of a few milliseconds, so that the machine's drift meets both.
 */
public final class SearchAgainstSession {
    private static final int BATCH = 32;
    private static final int OPENING_MOVES = 6;
    private static final int TURNS = 400;
    private static final int BARE_RUNS = 12;
    private static final ConnectFour GAME = new ConnectFour();

    private SearchAgainstSession() {}

    public static void main(String[] args) throws IOException, OrtException {
        compare("without the cache", ConnectFourOnnx.builder().cacheMegabytes(0));
        compare("with the cache", ConnectFourOnnx.builder());
    }

    private static void compare(String name, OnnxModelBuilder<ConnectFourBoard, Integer> builder)
            throws IOException, OrtException {
        UniformRandomProvider rng = RandomSource.SFC_64.create(1L);
        // The model comes first, since it turns the runtime's telemetry off.
        try (OnnxModel<ConnectFourBoard, Integer> model = builder.load(ConnectFourOnnx.shipped());
                OrtSession.SessionOptions options = new OrtSession.SessionOptions();
                OrtSession session = bareSession(options);
                OnnxTensor states = openings(rng)) {
            for (int turn = 0; turn < TURNS; turn++) {
                searchOnce(model, rng);
            }
            long warmUp = model.evaluations();
            long simulations = 0;
            long searchNanos = 0;
            long bareNanos = 0;
            for (int turn = 0; turn < TURNS; turn++) {
                long start = System.nanoTime();
                simulations += searchOnce(model, rng);
                long middle = System.nanoTime();
                for (int run = 0; run < BARE_RUNS; run++) {
                    session.run(Map.of("state", states)).close();
                }
                bareNanos += System.nanoTime() - middle;
                searchNanos += middle - start;
            }
            double bare = (double) bareNanos / (TURNS * BARE_RUNS * BATCH);
            System.out.format(
                    Locale.ROOT,
                    "%s: %.0f%% of a bare session's evaluations, and %.0f%% as many simulations; it takes %.0f ns a state%n",
                    name,
                    100 * bare * (double) (model.evaluations() - warmUp) / (double) searchNanos,
                    100 * bare * (double) simulations / (double) searchNanos,
                    bare);
        }
    }

    private static OrtSession bareSession(OrtSession.SessionOptions options) throws IOException, OrtException {
        options.setIntraOpNumThreads(1);
        return OrtEnvironment.getEnvironment().createSession(ConnectFourOnnx.shipped(), options);
    }

    private static OnnxTensor openings(UniformRandomProvider rng) throws OrtException {
        int floats = 4 * ConnectFourBoard.ROWS * ConnectFourBoard.COLUMNS;
        FloatBuffer planes = ByteBuffer.allocateDirect(Float.BYTES * BATCH * floats)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
        for (int row = 0; row < BATCH; row++) {
            ConnectFourOnnx.write(opening(rng), planes.slice(row * floats, floats));
        }
        return OnnxTensor.createTensor(OrtEnvironment.getEnvironment(), planes, new long[] {
            BATCH, 4, ConnectFourBoard.ROWS, ConnectFourBoard.COLUMNS
        });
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
