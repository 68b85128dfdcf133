package dev.mcts.examples.programs.curling;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShotsCommandTest {
    private static final String HEADER = "id\tshot\tvx\tvy\tturn\tbefore\n";
    private static final String FOUL = "a\t4\t0.08019\t3.49908\tccw\t1:0.2,35;2:-1,38.9\n";
    private static final String FOUL_PLAYED = "id\tafter\tfoul\tscore\na\t1:0.2000,35.0000;2:-1.0000,38.9000\t1\t-\n";

    @TempDir
    Path folder;

    @Test
    void printsStonesFoulsAndScores() throws IOException {
        String table = HEADER + FOUL + "b\t15\t0\t4\tcw\t0:-1,38.405\n" + "c\t15\t0\t1\tcw\t-\n";
        assertThat(Run.output("curling", "shots", file(table)))
                .isEqualTo(FOUL_PLAYED + "b\t0:-1.0000,38.4050\t0\t-1\nc\t-\t0\t0\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFid\tshot\tvx\tvy\tturn\tbefore\r\n\r\na\t4\t0.08019\t3.49908\tccw\t\"1:0.2,35;2:-1,38.9\"\r\n\t\t\t\t\t\r\n",
                "\nBefore\tnote\t Turn \tVY\tVX\tShot\tID\t\t\n2:-1, 38.9; 1:0.2, 35;\tx\tCCW\t3.49908 \t8.019E-2\t4.0\ta",
                "Shots, \"Tuesday\r\n;;\r\nid;shot;vx;vy;turn;before\r\na;4;0,08019;3,49908;ccw;\"1:0.2,35;2:\u22121,38.9\"",
                "id,shot,vx,vy,turn,before\na,4,0.08019,3.49908,ccw,\"1:0.2,35;2:-1,38.9\"\n",
                "id;shot;vx;vy;turn;before\ra;4;0.08019;3.49908;ccw;\"1:0.2,35;2:-1,38.9\"\r"
            })
    void aSpreadsheetsTableReadsLikeACleanOne(String table) throws IOException {
        assertThat(Run.output("curling", "shots", file(table))).isEqualTo(FOUL_PLAYED);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b/0/0/2,4.1/cw/-|vy must be a number such as 2.4, but was '2,4.1'",
                "b/0/NaN/2.4/cw/-|vx must be a number",
                "b/0/0/1e999/cw/-|speed must be",
                "b/0/0/0/cw/-|speed must be",
                "b/1.5/0/2.4/cw/-|shot must be a small whole number",
                "b/x/0/2.4/cw/-|shot must be a small whole number",
                "b/16/0/2.4/cw/-|the end is over",
                "b/0/0/2.4/in/-|turn must be cw or ccw",
                "b/0/0/2.4/cw|the row ends before the column 'before'",
                "b/2/0/2.4/cw/0:0,35/1:0,36|more cells than the header",
                "b/1/0/2.4/cw/0:35|a stone must be slot:x,y",
                "b/1/0/2.4/cw/1:0,35|stone 1 at 0.0,35.0 has not been thrown",
                "b/1/0/2.4/cw/0:3,35|side line",
                "b/1/0/2.4/cw/\"0:0,35|EOF"
            })
    void aBadRowIsNamedAndNothingIsPrinted(String row, String cause) throws IOException {
        Run run = Run.of("curling", "shots", file("Title\r\n" + HEADER + FOUL + "\n" + row.replace('/', '\t') + "\n"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("line 5: ", cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aBadFileIsNamed() throws IOException {
        assertThat(Run.refusal("curling", "shots", file(""))).contains("is empty");
        assertThat(Run.refusal("curling", "shots", file(FOUL))).contains("no column 'id'");
        assertThat(Run.refusal("curling", "shots", file("vx\t" + HEADER))).contains("'vx' twice");
        assertThat(Run.refusal("curling", "shots", folder.toString())).contains("is a folder");
        assertThat(Run.refusal("curling", "shots", folder.resolve("none").toString()))
                .contains("no such file");
        Path wide = Files.writeString(folder.resolve("wide"), HEADER, UTF_16);
        assertThat(Run.refusal("curling", "shots", wide.toString())).contains("UTF-8");
    }

    @Test
    void anIdStaysText() throws IOException {
        String table = HEADER + "=1+1\t0\t0\t1\tcw\t-\n\"x\ty\"\t0\t0\t1\tcw\t-\n";
        assertThat(Run.output("curling", "shots", file(table))).contains("\n'=1+1\t-\t", "\n\"x\ty\"\t-\t");
    }

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("shots.tsv"), text).toString();
    }
}
