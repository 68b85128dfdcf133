package dev.mcts.benchmarks.onnx;

import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.programs.learned.ConnectFourOnnx;
import dev.mcts.onnx.OnnxModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * Prints the resident memory of a Linux process while new planners share one model. With {@code -Xms} equal to
 * {@code -Xmx} and {@code -XX:+AlwaysPreTouch}, any growth is outside the heap.
 */
public final class NativeMemory {
    private NativeMemory() {}

    public static void main(String[] args) throws IOException {
        UniformRandomProvider rng = RandomSource.SFC_64.create(1L);
        try (OnnxModel<ConnectFourBoard, Integer> model =
                ConnectFourOnnx.builder().load(ConnectFourOnnx.shipped())) {
            for (int searches = 1; searches <= 1_200; searches++) {
                long unused = SearchAgainstSession.searchOnce(model, rng);
                if (searches % 200 == 0) {
                    System.out.format(Locale.ROOT, "%,5d searches  %s%n", searches, residentMemory());
                }
            }
        }
    }

    private static String residentMemory() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .findFirst()
                .orElseThrow();
    }
}
