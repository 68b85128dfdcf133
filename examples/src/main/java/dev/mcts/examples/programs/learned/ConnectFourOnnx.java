package dev.mcts.examples.programs.learned;

import static dev.mcts.examples.problems.ConnectFourBoard.COLUMNS;
import static dev.mcts.examples.problems.ConnectFourBoard.ROWS;
import static java.util.Objects.requireNonNull;

import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.cli.BadInputException;
import dev.mcts.onnx.Encoding;
import dev.mcts.onnx.OnnxModel;
import dev.mcts.onnx.OnnxModelBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The convolutional network of {@code train_connect_four.py}: what it sees of a board, and how it is loaded. */
public final class ConnectFourOnnx {
    public static final Encoding<ConnectFourBoard, Integer> ENCODING =
            Encoding.of(new int[] {4, ROWS, COLUMNS}, ConnectFourOnnx::write, List.of(1, 2, 3, 4, 5, 6, 7));

    private ConnectFourOnnx() {}

    /** The planes are the mover's discs, the opponent's, the cells open now, and every cell if the mover began. */
    public static void write(ConnectFourBoard board, FloatBuffer planes) {
        long open = 0;
        for (int column = 1; column <= COLUMNS; column++) {
            open |= ConnectFourBoard.landingCell(board.taken(), column);
        }
        writePlane(0, board.own(), planes);
        writePlane(1, board.own() ^ board.taken(), planes);
        writePlane(2, open, planes);
        writePlane(3, board.player() == 0 ? ConnectFourBoard.FULL : 0, planes);
    }

    /** The buffer is full of zeros. */
    private static void writePlane(int plane, long cells, FloatBuffer planes) {
        for (long left = cells; left != 0; left &= left - 1) {
            int cell = Long.numberOfTrailingZeros(left);
            planes.put((plane * ROWS + cell % Byte.SIZE) * COLUMNS + cell / Byte.SIZE, 1);
        }
    }

    /** The network is too small to gain from more threads in one run. */
    public static OnnxModelBuilder<ConnectFourBoard, Integer> builder() {
        return OnnxModel.builder(new ConnectFour(), ENCODING)
                .policyLogits("policy")
                .value("value")
                .sessionOptions(options -> options.setIntraOpNumThreads(1));
    }

    /** Returns the network that comes with the examples. */
    public static byte[] shipped() throws IOException {
        try (InputStream resource = ConnectFourOnnx.class.getResourceAsStream("connect-four.onnx")) {
            return requireNonNull(resource, "connect-four.onnx").readAllBytes();
        }
    }

    /** Loads a command's network: the file, or without one the shipped network. */
    static OnnxModel<ConnectFourBoard, Integer> load(@Nullable Path file) throws IOException {
        try {
            return file == null ? builder().load(shipped()) : builder().load(file);
        } catch (IllegalArgumentException mismatch) {
            throw new BadInputException(String.valueOf(mismatch.getMessage()), mismatch);
        }
    }
}
