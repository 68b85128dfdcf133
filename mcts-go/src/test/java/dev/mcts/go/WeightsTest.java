package dev.mcts.go;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mcts.api.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeightsTest {
    private static final String FIRST_LINE = "mcts-go-weights 1\n[tree line]\n1 1000\n[end]\n";

    @TempDir
    Path folder;

    @Test
    void theShippedFileCreditsItsGamesAndSurvivesARoundTrip() throws IOException {
        String shipped = Files.readString(Path.of("src/main/resources/dev/mcts/go/weights.txt"));
        assertThat(shipped).contains("Andries Brouwer", "Porter Zach");
        String text = Weights.standard().toText("two\r\nlines");
        assertThat(text).startsWith("mcts-go-weights 1\n// two\n// lines\n");
        assertThat(text.lines().filter(line -> !line.startsWith("//")).toList())
                .isEqualTo(
                        shipped.lines().filter(line -> !line.startsWith("//")).toList());
    }

    @Test
    void aFileAsAnEditorSavesItGivesTheSameWeights() throws IOException {
        String saved = "\uFEFFmcts-go-weights 1 \r\n\r\n// Gô\r\n  [tree line]\r\n1\t 1e3\t\r\n[end]";
        assertThat(Weights.read(Files.writeString(folder.resolve("w"), saved)).toText(""))
                .isEqualTo(Weights.parse(FIRST_LINE).toText(""));
    }

    @Test
    void theBuilderSearchesWithTheWeightsGiven() {
        Vertex move = Go.builder()
                .weights(Weights.parse(FIRST_LINE))
                .seed(1)
                .build()
                .search(Position.empty(9), Budget.simulations(0))
                .action();
        assertThat(Math.min(move.column() % 8, move.row() % 8)).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''| the weights are empty",
                "(;GM[1])| line 1: weights start with mcts-go-weights 1",
                "mcts-go-weights 2~[end]| line 1: this release reads mcts-go-weights 1",
                "@[tree line]~1 2| cut off before [end]",
                "@[end]~1 2| line 3: nothing may follow",
                "@1 2~[end]| line 2: expected a section",
                "@[tree lines]~[end]| line 2: there is no section",
                "@[tree line]~[tree line]~[end]| line 3: \"[tree line]\" comes twice",
                "@[tree line]~1 2~1 3~[end]| line 4: \"1\" comes twice",
                "@[tree line]~9 2~[end]| line 3: [tree line] has no feature \"9\"",
                "@[tree diamond]~./.../..*../.../? 2~[end]| line 3: [tree diamond] has no feature",
                "@[tree line]~1 1,5~[end]| line 3: expected a feature and a strength",
                "@[tree line]~1 NaN~[end]| line 3: expected a feature and a strength",
                "@[tree line]~1 0~[end]| line 3: expected a feature and a strength",
                "@[tree line]~1~[end]| line 3: expected a feature and a strength"
            })
    void refusesABrokenFileByLine(String lines, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Weights.parse(lines.replace("@", "mcts-go-weights 1~").replace('~', '\n')))
                .withMessageContaining(message);
    }

    @Test
    void refusesAnOversizedFile() throws IOException {
        Path file = Files.write(folder.resolve("w"), new byte[(8 << 20) + 1]);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Weights.read(file))
                .withMessageContaining("8 MiB");
    }

    @ParameterizedTest
    @CsvSource({"0.000001, 1000000", "1000000, 0.000001", "1000000, 1000000"})
    void extremeStrengthsStillPlayWholeGames(String some, String others) {
        Weights weights = Weights.parse("""
                mcts-go-weights 1
                [playout square]
                .../.*./... SOME
                [playout stake]
                capture OTHERS
                [playout contact]
                beside OTHERS
                [playout rescue]
                by-capture OTHERS
                [playout sacrifice]
                killing-shape SOME
                [tree line]
                1 SOME
                [end]
                """.replace("SOME", some).replace("OTHERS", others));
        Go go = Go.builder().playouts(Playouts.CRAZY).weights(weights).search(uct -> uct.stopEarly(false));
        assertThat(go.seed(1)
                        .build()
                        .search(Position.empty(19), Budget.simulations(50))
                        .simulations())
                .isEqualTo(50);
    }
}
