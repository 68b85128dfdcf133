package dev.mcts.onnx;

import static dev.mcts.onnx.Fixtures.NETWORK;
import static dev.mcts.onnx.Fixtures.evaluate;
import static dev.mcts.onnx.Fixtures.forGame;
import static dev.mcts.onnx.Fixtures.usual;
import static dev.mcts.onnx.TestNetwork.FREE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.onnxruntime.OrtSession.SessionOptions.OptLevel;
import dev.mcts.api.ModelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What does not fit is refused before any search, with its cause. */
class LoadingTest {
    @TempDir
    Path folder;

    @Test
    void loadsAFileWithTheUsersOptions() throws IOException {
        Path file = Files.write(folder.resolve("my network.onnx"), NETWORK);
        Path optimized = folder.resolve("optimized.onnx");

        try (var model = usual().sessionOptions(options -> {
                    options.setOptimizationLevel(OptLevel.BASIC_OPT);
                    options.setOptimizedModelFilePath(optimized.toString());
                })
                .load(file)) {
            assertThat(evaluate(model, TestLeaf.of(0, 0, 0, 0.5f)).values).containsEntry(0, 0.5);
        }
        assertThat(optimized).isNotEmptyFile();
    }

    @Test
    void namesAFileThatIsMissingOrBroken() throws IOException {
        assertThatThrownBy(() -> usual().load(folder.resolve("absent.onnx")))
                .isInstanceOf(NoSuchFileException.class)
                .hasMessageContaining("absent.onnx");
        assertThatIOException().isThrownBy(() -> usual().load(folder)).withMessageContaining("is a folder");
        for (int length : new int[] {0, NETWORK.length / 2}) {
            Path cut = Files.write(folder.resolve("cut.onnx"), Arrays.copyOf(NETWORK, length));
            assertThatIOException()
                    .isThrownBy(() -> usual().load(cut))
                    .withMessageContainingAll("cut.onnx", "as an ONNX model");
        }
    }

    @Test
    void listsTheOutputsThatTheNetworkHas() {
        assertRefused(usual().policyLogits("pi"), NETWORK, "no output \"pi\"", "\"policy\"", "\"value\"", "\"three\"");
    }

    @Test
    void showsBothShapes() {
        assertRefused(usual(), TestNetwork.of(FREE, 8).columns("value", 0, 1).bytes(), "FLOAT[?, 8]", "[6]");
        assertRefused(usual(), TestNetwork.of(FREE, 2, 3).columns("value", 0, 1).bytes(), "FLOAT[?, 2, 3]", "[6]");
    }

    @Test
    void needsOneInputOfFloats() {
        assertRefused(usual(), Fixtures.network(FREE).input("mask", FREE, 3).bytes(), "one input", "\"mask\"");
        assertRefused(
                usual(),
                new TestNetwork(TestNetwork.DOUBLE, FREE, 6)
                        .columns("value", 0, 1)
                        .bytes(),
                "32-bit floats",
                "DOUBLE");
    }

    @Test
    void refusesOutputsOfTheWrongSize() {
        assertRefused(usual().value("three"), NETWORK, "one value in \"three\"", "3 floats");
        assertRefused(usual().winDrawLossLogits("value"), NETWORK, "a win, a draw and a loss");
        assertRefused(usual().winDrawLossLogits("policy"), NETWORK, "both the policy and the value");
    }

    @Test
    void refusesAnEncodingWhoseIndicesRunPastThePolicy() {
        Encoding<float[], String> fourActions =
                Encoding.of(new int[] {6}, (state, input) -> {}, List.of("a", "b", "c", "d"));

        assertRefused(with(fourActions), NETWORK, "from 0 to 2 in \"policy\"", "run to 3");
    }

    @Test
    void findsOutABatchThatIsOnlyDeclaredFree() {
        TestNetwork network = Fixtures.network(FREE);
        network.node("row", "Reshape", "value", network.constant("oneRow", 1, -1));

        assertRefused(usual().value("row"), network.bytes(), "batch first", "[1, 2]");
    }

    @Test
    void namesRefusedSessionOptions() {
        assertRefused(usual().sessionOptions(options -> options.addCUDA()), NETWORK, "sessionOptions", "CUDA");
    }

    @Test
    void oneValueCannotBeSharedOutWithoutBoundsOrAmongThree() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> forGame(2, 0, Double.POSITIVE_INFINITY).value("value"))
                .withMessageContaining("maxPayoff()");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> forGame(3, 0, 1).winDrawLossLogits("three"))
                .withMessageContaining("playerValues");
    }

    @Test
    void refusesBadSettings() {
        assertThatIllegalStateException().isThrownBy(() -> forGame(2, 0, 1).load(NETWORK));
        assertThatIllegalArgumentException().isThrownBy(() -> usual().value("value", 1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> usual().cacheMegabytes(-1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Encoding.of(new int[] {-1, 6}, (state, input) -> {}, List.of()))
                .withMessageContaining("batch axis");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Encoding.of(new int[] {6}, (state, input) -> {}, List.of("a", "a")))
                .withMessageContaining("a is listed twice");
    }

    @Test
    void aFaultOfTheEncodingIsAModelException() throws IOException {
        try (var listed = usual().load(NETWORK);
                var computed = with(Encoding.of(new int[] {6}, (state, input) -> {}, 3, (state, action) -> 3))
                        .load(NETWORK)) {
            assertFault(listed, TestLeaf.of(new float[7]), "holds 6 floats");
            assertFault(listed, TestLeaf.of(0, Float.NaN), "put NaN at 1");
            assertFault(listed, new TestLeaf(0, List.of("z")), "offers z");
            assertFault(computed, TestLeaf.of(), "returned 3");
        }
    }

    private static OnnxModelBuilder<float[], String> with(Encoding<float[], String> encoding) {
        return OnnxModel.builder(new Fixtures.Declarations(2, -1, 1), encoding)
                .policyLogits("policy")
                .value("value");
    }

    private static void assertRefused(OnnxModelBuilder<float[], String> builder, byte[] network, String... words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.load(network))
                .withMessageContainingAll(words);
    }

    private static void assertFault(OnnxModel<float[], String> model, TestLeaf leaf, String words) {
        assertThatThrownBy(() -> evaluate(model, leaf))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(words);
    }
}
