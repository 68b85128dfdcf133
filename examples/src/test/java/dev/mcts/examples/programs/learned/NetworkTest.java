package dev.mcts.examples.programs.learned;

import static dev.mcts.examples.programs.learned.ConnectFourGames.GAME;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.examples.Run;
import dev.mcts.examples.problems.ConnectFourBoard;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    @TempDir
    Path folder;

    /** The expected outputs come from {@code record_outputs.py}, which encodes the boards on its own. */
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 32})
    void theShippedNetworkSaysWhatPyTorchSaid(int batch) throws IOException {
        List<Recorded> positions;
        try (InputStream recorded = getClass().getResourceAsStream("pytorch-outputs.txt")) {
            positions = new String(recorded.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .map(Recorded::new)
                    .toList();
        }

        try (var model = ConnectFourOnnx.load(null)) {
            for (int from = 0; from < positions.size(); from += batch) {
                model.evaluate(List.copyOf(positions.subList(from, Math.min(from + batch, positions.size()))));
            }
            assertThat(model.evaluations()).isEqualTo(39);
        }

        assertThat(positions).anyMatch(position -> position.actions().size() < ConnectFourBoard.COLUMNS);
        for (Recorded position : positions) {
            assertThat(position.outputs).containsExactly(position.expected, within(1e-5));
        }
    }

    @Test
    void theShippedNetworkBeatsUctThatSearchesTenTimesAsMuch() {
        String output = Run.output("network", "match", "--games", "20", "--simulations", "20", "--opponent", "200");

        assertThat(Double.parseDouble(output.replaceAll("(?s).*games: ([\\d.]+)%.*", "$1")))
                .isGreaterThan(60);
    }

    @Test
    void recordsGamesWithAndWithoutANetworkAndKeepsEarlierOnes() throws IOException {
        String model =
                Files.write(folder.resolve("a.onnx"), ConnectFourOnnx.shipped()).toString();
        String plain = folder.resolve("new/plain.npy").toString();
        String guided = folder.resolve("guided.npy").toString();

        assertThat(Run.output("network", "record", plain, "--games", "2")).contains("positions of 2 games");
        assertThat(Run.output("network", "record", guided, "--games", "1", "--model", model))
                .contains(guided);
        assertThat(Run.refusal("network", "record", plain)).contains("in the way", plain);
    }

    @Test
    void namesANetworkThatIsMissingOrBroken() throws IOException {
        String broken = Files.writeString(folder.resolve("weights.pt"), "PK").toString();

        assertThat(Run.refusal("network", "match", "--model", "absent.onnx")).contains("no such file", "absent.onnx");
        assertThat(Run.refusal("network", "match", "--model", broken)).contains(broken, "as an ONNX model");
    }

    /** A line of the recording, which collects the evaluator's outputs in the same order. */
    private static final class Recorded implements BatchEvaluator.Leaf<ConnectFourBoard, Integer> {
        final ConnectFourBoard board;
        final double[] expected;
        final double[] outputs;

        Recorded(String line) {
            String[] words = line.split(" ", -1);
            board = GAME.after(words[0]);
            expected = Arrays.stream(words)
                    .skip(1)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            outputs = new double[1 + actions().size()];
        }

        @Override
        public ConnectFourBoard state() {
            return board;
        }

        @Override
        public int player() {
            return board.player();
        }

        @Override
        public List<Integer> actions() {
            return GAME.actions(board);
        }

        @Override
        public void value(int player, double value) {
            if (player == player()) {
                outputs[0] = value;
            }
        }

        @Override
        public void weight(int action, double weight) {
            outputs[1 + action] = weight;
        }
    }
}
