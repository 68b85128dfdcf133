package dev.mcts.examples.programs.learned;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.examples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionRulesCommandTest {
    /** The mover wins at once in column 1. The second row claims otherwise, and the third allows every move. */
    private static final String TABLE = "moves\tcolumns\n121212\t1\n121212\t3,4\n4\t1,2,3,4,5,6,7\n";

    @TempDir
    Path folder;

    @Test
    void scoresEachRuleWhereAMistakeIsPossible() throws IOException {
        String output =
                Run.output("selection-rules", file(TABLE), "--simulations", "2000", "--train", "1", "--network");

        assertThat(output).contains("2 of 3 positions");
        assertThat(output.lines().skip(3)).hasSize(11).allMatch(line -> line.endsWith(" 50.0%"));
    }

    @Test
    void readsATableAsASpreadsheetSavesIt() throws IOException {
        String saved =
                "\ufeffColumns\tNote\t Moves\r\n1\ta\t121212\r\n\t\t\r\n\"3, 4\"\t\t121212 \r\n1,2,3,4,5,6,7\t\t4";

        assertThat(Run.output("selection-rules", file(saved), "--simulations", "5"))
                .isEqualTo(Run.output("selection-rules", file(TABLE), "--simulations", "5"));
    }

    @ParameterizedTest
    @CsvSource({
        "'moves,columns|44,4', needs a tab-separated header",
        "moves>columns|44>4|48>4, 'line 3: move 2 is 8'",
        "moves>columns|44>9|, line 2: columns must list some of",
        "moves>columns|44, line 2: columns is missing",
        "moves>columns|1212121>3, line 2: the game is over",
        "moves>columns, has no position"
    })
    void namesWhatIsWrongWithATable(String table, String message) throws IOException {
        assertThat(Run.refusal("selection-rules", file(table.replace('>', '\t').replace('|', '\n'))))
                .contains(message);
    }

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("positions.tsv"), text).toString();
    }
}
