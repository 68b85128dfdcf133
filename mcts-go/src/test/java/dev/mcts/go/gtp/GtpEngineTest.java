package dev.mcts.go.gtp;

import static dev.mcts.go.gtp.Transcripts.replies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.mcts.go.Go;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpEngineTest {
    @Test
    void theVersionPassesLizziesCheck() {
        String firstWord = Transcripts.replies("version").get(0).split(" ", -1)[1];
        assertThat(Integer.parseInt(firstWord.split("\\.", -1)[1])).isGreaterThanOrEqualTo(15);
    }

    @Test
    void analysisKeepsToItsFiltersAndListsEnoughMoves() {
        String reply = Transcripts.replies(
                        "boardsize 9\nlz-genmove_analyze 0 minmoves 9 allow b A1:B2 1 allow b J9 2 avoid b pass,resign 1",
                        2,
                        ignored -> {})
                .get(1);
        assertThat(Pattern.compile("info move (\\w+)").matcher(reply).results().map(found -> found.group(1)))
                .containsExactlyInAnyOrder("A1", "A2", "B1", "B2", "J9");
        assertThat(reply).containsPattern("play (A1|A2|B1|B2|J9)");
    }

    @Test
    void suicideIsPlayedOnlyUnderRulesThatAllowIt() {
        List<String> replies = Transcripts.replies(
                "play b A1\nplay w A2\nplay w B2\nplay w C1\nplay b B1\nkgs-rules new_zealand\nplay b B1\ncaptures w");
        assertThat(replies.subList(4, 8)).containsExactly("? illegal move", "= ", "= ", "= 2");
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "'\uFEFFprotocol_version', = 2",
        "7, ?7 unknown command",
        "2147483648 name, ? unknown command",
        "NAME, ? unknown command",
        "komi NaN, ? syntax error",
        "komi 1e999, ? syntax error",
        "komi 6.5f, ? syntax error",
        "'komi 6,5', ? syntax error",
        "boardsize 99999999999999999999, ? unacceptable size",
        "play b A1 A2, ? syntax error",
        "time_left b 1 -1, ? syntax error",
        "set_free_handicap A1, ? bad vertex list",
        "loadsgf ., ? cannot load file",
        "lz-analyze b -1, ? syntax error"
    })
    void answers(String line, String reply) {
        assertThat(replies(line)).containsExactly(reply);
    }

    @Test
    void refusesALongLineButNotALongCommentAndGoesOn() {
        String filler = "x".repeat(2 * GtpEngine.MAX_LINE_LENGTH);
        assertThat(replies("1 komi " + filler + "\n2 get_komi #" + filler))
                .containsExactly("?1 line too long", "=2 7.5");
    }

    @Test
    void loadsAGameUpToAMoveAndCanUndoIt() throws IOException {
        Path file = Files.writeString(folder.resolve("my game.sgf"), "(;SZ[5];B[ba];W[aa];B[ab];W[cc])");
        assertThat(replies("komi 3\nloadsgf " + file + " 4\ncaptures b\nget_komi\nundo\nlist_stones w"))
                .containsExactly("= ", "= ", "= 1", "= 3.0", "= ", "= A5");
    }

    @Test
    void aBrokenFileChangesNothingAndLogsItsLineAndColumn() throws IOException {
        Path file = Files.writeString(folder.resolve("broken.sgf"), "(;SZ[5]KM[1];B[aa]\n;W[aa])");
        List<String> log = new ArrayList<>();
        assertThat(replies("play b T19\nloadsgf " + file + "\nlist_stones b\nget_komi", 0, log::add))
                .containsExactly("= ", "? cannot load file", "= T19", "= 7.5");
        assertThat(log).singleElement().asString().contains("line 2, column 1: move 2");
    }

    @ParameterizedTest
    @CsvSource({"2, 3", "5, 2", "9, 80", "19, 40"})
    void placesAnyFreeHandicap(int size, int stones) {
        String listed = replies("boardsize " + size + "\nplace_free_handicap " + stones + "\nlist_stones b")
                .get(2);
        assertThat(listed.split(" ")).hasSize(1 + stones);
    }

    @Test
    @Timeout(60)
    void aReaderThatBreaksEndsTheConversation() {
        RuntimeException cause = new IllegalStateException("closed");
        StringReader broken = new StringReader("") {
            @Override
            public int read(char[] buffer, int offset, int length) {
                throw cause;
            }
        };
        GtpEngine engine = new GtpEngine(Go.builder().buildPlayer());
        assertThatIOException()
                .isThrownBy(() -> engine.serve(broken, new StringWriter()))
                .withCause(cause);
    }

    @Test
    void regGenmoveRepeatsItsAnswer() {
        List<String> replies = replies("boardsize 9\nreg_genmove b\ngenmove b\nundo\nreg_genmove b");
        assertThat(replies.get(1)).isEqualTo(replies.get(2)).isEqualTo(replies.get(4));
    }

    @Test
    @Timeout(60)
    void analysisStreamsUntilTheNextLine() throws Exception {
        PipedWriter commands = new PipedWriter();
        PipedReader input = new PipedReader(commands);
        PipedWriter output = new PipedWriter();
        BufferedReader lines = new BufferedReader(new PipedReader(output));
        FutureTask<Void> engine = new FutureTask<>(() -> {
            new GtpEngine(Go.builder().seed(1).buildPlayer()).serve(input, output);
            return null;
        });
        new Thread(engine).start();
        commands.append("5 lz-analyze interval 1\n").flush();
        assertThat(lines.readLine()).isEqualTo("=5");
        for (int i = 0; i < 2; i++) {
            assertThat(lines.readLine().split(" ?info ", -1)[1])
                    .matches("move (\\w+) visits \\d+ winrate \\d{1,5} prior [1-9]\\d{0,3} order 0 pv \\1( \\w+)*");
        }
        commands.append("6 quit\n").flush();
        assertThat(lines.lines().filter(line -> !line.startsWith("info")).limit(2))
                .containsExactly("", "=6 ");
        engine.get();
    }
}
