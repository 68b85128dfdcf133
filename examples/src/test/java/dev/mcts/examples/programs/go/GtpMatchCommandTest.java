package dev.mcts.examples.programs.go;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mcts.examples.Main;
import dev.mcts.examples.Run;
import dev.mcts.go.sgf.Sgf;
import dev.mcts.go.sgf.SgfNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GtpMatchCommandTest {
    private static final String JAVA = "'" + Path.of(System.getProperty("java.home"), "bin", "java")
            + "' -XX:TieredStopAtLevel=1 -cp '" + System.getProperty("java.class.path") + "' ";
    private static final String ENGINE = JAVA + Main.class.getName() + " gtp --playouts 20 --seed {seed}";
    private static final String RESIGNER = JAVA + Resigner.class.getName();

    @TempDir
    Path folder;

    /** A program that resigns every game, or gives its argument as a move. It notes each start. */
    static final class Resigner {
        private Resigner() {}

        public static void main(String[] args) {
            System.err.println("started");
            String move = "= " + (args.length > 0 ? args[0] : "resign");
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .forEach(line -> System.out.print((line.startsWith("genmove") ? move : "=") + "\r\n\r\n"));
        }
    }

    @Test
    void alternatesColoursAndSeedsAndSavesEachGame() throws IOException {
        String report =
                Run.output("match", ENGINE, RESIGNER, "--games", "2", "--size", "5", "--out", folder.toString());
        assertThat(report)
                .contains("won 2 of 2: 100.0% (95% interval 34.2% to 100.0%)", "as Black 1 of 1, as White 1 of 1");
        SgfNode second = Sgf.read(folder.resolve("game-002.sgf")).get(0);
        assertThat(second.value("PW").orElseThrow()).endsWith("--seed 2");
        assertThat(second.value("RE")).contains("W+R");
        assertThat(Files.readAllLines(folder.resolve("second.log"))).containsOnlyOnce("started");
    }

    @Test
    void startsAProgramAgainAfterAFault() throws IOException {
        String report =
                Run.output("match", RESIGNER + " Z99", RESIGNER + " pass", "--games", "2", "--out", folder.toString());
        assertThat(report).contains("illegal moves 2, crashes 0");
        assertThat(Files.readAllLines(folder.resolve("first.log")))
                .filteredOn("started"::equals)
                .hasSize(2);
    }

    @Test
    void neverOverwritesARecord() throws IOException {
        Path record = Files.writeString(folder.resolve("game-002.sgf"), "mine");
        assertThat(Run.refusal("match", RESIGNER, RESIGNER, "--out", folder.toString()))
                .contains("game-002.sgf exists");
        assertThat(record).hasContent("mine");
    }

    @Test
    void aProgramThatCannotStartGetsOneLine() {
        Path out = folder.resolve("match");
        assertThat(Run.refusal("match", "a", "'b", "--out", out.toString())).contains("a quote is left open");
        assertThat(out).doesNotExist();
        String missing = folder.resolve("missing").toString();
        assertThat(Run.refusal("match", "'" + missing + "'", "b", "--out", out.toString()))
                .contains(missing);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
    void endsAProgramThatHasStoppedReading() {
        try (GtpProcess deaf = new GtpProcess("sleep 600", folder.resolve("log"))) {
            assertThatThrownBy(() -> deaf.ask("x".repeat(1 << 20), Duration.ofMillis(50)))
                    .isInstanceOf(Fault.class);
        }
    }

    @Test
    void splitsACommandAtSpacesOutsideQuotes() {
        assertThat(GtpProcess.words(" a  'b c'd \"it's\" '' ")).containsExactly("a", "b cd", "it's", "");
    }

    @Test
    void refusesBadOptions() {
        assertThat(Run.refusal("match", "a", "b", "--size", "20")).contains("--size");
        assertThat(Run.refusal("gtp", "--threads", "0")).contains("--threads");
    }
}
