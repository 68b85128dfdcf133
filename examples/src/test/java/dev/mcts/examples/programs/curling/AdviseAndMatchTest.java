package dev.mcts.examples.programs.curling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdviseAndMatchTest {
    @ParameterizedTest
    @ValueSource(strings = {"flat", "state-tree", "kr-uct"})
    void advisesHittingTheOnlyStoneThatDeniesThree(String player) {
        List<String> lines =
                run("advise --shot 15 --stones 0:0,38.4;1:1.2,38;3:-1.2,38 --simulations 400 --player " + player);
        assertThat(lines.get(1)).containsPattern("(hit|peel) .*\\+(2\\.[89]|3\\.0)");
        assertThat(lines).map(line -> line.split("  ", 2)[0]).doesNotHaveDuplicates();
    }

    @Test
    void theScoreboardChangesTheAdvice() {
        String lastShot = "advise --shot 15 --stones 0:1,38.4 --simulations 1000";
        assertThat(run(lastShot).get(1)).containsPattern("\\+(0\\.9|1\\.0)");
        assertThat(run(lastShot + " --ends-left 2")).last().isEqualTo("Thrown exactly, the best leaves -");
    }

    @Test
    void aMatchRepeatsOnAnyNumberOfThreads() {
        String match = "match state-tree kr-uct --trials 3 --simulations 30 --threads ";
        assertThat(run(match + 3).subList(0, 4)).isEqualTo(run(match + 1).subList(0, 4));
    }

    @Test
    void aPlayerIsLevelWithItselfThoughTheHammerIsWorthAPoint() {
        List<String> lines = run("match policy policy --trials 200");
        assertThat(mean(lines.get(0))).isBetween(-0.25, 0.25);
        assertThat(mean(lines.get(1))).isBetween(0.6, 1.4);
        assertThat(mean(lines.get(2))).isBetween(-1.4, -0.6);
    }

    @Test
    void resultsAreThoseOfTheFirstPlayer() {
        assertThat(mean(run("match policy flat --trials 10 --simulations 150").get(0)))
                .isNegative();
        assertThat(mean(run("match flat policy --last-shot --trials 30").get(0)))
                .isPositive();
        assertThat(run("match flat policy --ends 3 --trials 8 --simulations 150")
                        .get(0))
                .containsPattern("won (75|87|100)");
    }

    @Test
    void theOpponentCanHaveItsOwnBudget() {
        String match = "match flat flat --last-shot --trials 30 --simulations 1 --opponent-simulations 300";
        assertThat(mean(run(match).get(0))).isLessThan(-0.3);
    }

    @Test
    void drawsOneShotOrAWholeEnd(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("sheet.png");
        Run.output("curling", "advise", "--shot", "1", "--simulations", "50", "--draw", file.toString());
        BufferedImage shot = ImageIO.read(file.toFile());
        Run.output("curling", "match", "policy", "policy", "--trials", "1", "--draw", file.toString());
        BufferedImage end = ImageIO.read(file.toFile());

        assertThat(shot.getRGB(0, 0, shot.getWidth(), shot.getHeight(), null, 0, shot.getWidth()))
                .contains(0xFFE0A400);
        assertThat(end.getWidth()).isGreaterThan(4 * shot.getWidth());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "advise --shot 16|--shot must be from 0 to 15",
                "advise --shot 2 --stones 0:0,38;1:0.1,38|overlaps stone 0",
                "advise --shot 2 --stones 0:3,38|side line",
                "advise --shot 2 --lead 1|--lead needs --ends-left",
                "advise --shot 2 --seconds 0|--seconds",
                "match flat nobody|nobody",
                "match flat flat --trials 0|--trials",
                "match flat flat --ends 2 --last-shot|cannot be combined",
                "client 70000|PORT"
            })
    void refusesBadArguments(String command, String cause) {
        assertThat(Run.refusal(("curling " + command).split(" ", -1))).contains(cause);
    }

    private static List<String> run(String command) {
        return Run.output(("curling " + command).split(" ", -1)).lines().toList();
    }

    private static double mean(String line) {
        return Double.parseDouble(line.replaceFirst(".*: (\\S+) .*", "$1"));
    }
}
