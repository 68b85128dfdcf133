package dev.mcts.go.sgf;

import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.vertices;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
    @TempDir
    Path folder;

    private static SgfNode game(String text) {
        return Sgf.parse(text).get(0);
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("game.sgf"), bytes);
    }

    // The expected values were computed with @sabaki/sgf and @sabaki/go-board.
    @ParameterizedTest
    @CsvSource({
        "own-collection.sgf, 13, 6.5, 3, 2, 1, 3, ''",
        "own-escapes.sgf, 9, 5.5, 3, 2, 1, 1, a]b\\",
        "own-passes.sgf, 9, 7, 7, 3, 0, 1, ''",
        "own-point-lists.sgf, 9, 0.5, 2, 10, 9, 1, ''",
        "own-shift-jis-trail-bytes.sgf, 9, 6.5, 3, 2, 1, 1, 評表"
    })
    void readsFiles(String name, int size, double komi, int moves, int black, int white, int games, String player)
            throws Exception {
        List<SgfNode> read = Sgf.read(Path.of(getClass().getResource(name).toURI()));
        Position position = Sgf.position(read.get(0));
        assertThat(read).hasSize(games);
        assertThat(position.size()).isEqualTo(size);
        assertThat(position.komi()).isEqualTo(komi);
        assertThat(position.moves()).hasSize(moves);
        assertThat(position.stones(Color.BLACK)).hasSize(black);
        assertThat(position.stones(Color.WHITE)).hasSize(white);
        assertThat(read.get(0).value("PB").orElse("")).isEqualTo(player);
        assertThat(game(Sgf.write(read.get(0)))).isEqualTo(read.get(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "From: someone (at home)\n(;SZ[9];B[ee];W[cc]) bye :)",
                "(SZ[9];B[ee];W[cc])",
                "(;SZ[9]\n====\n;B[ee]\u200B;W[cc]\n---\n)",
                "(;SiZe[9];Black[ee];White[cc]",
                "(\r\n;\r\nSZ\r\n[9]\r\n;\tB [ee]\u00A0;W[cc];\r\n)",
                "(;SZ[9:9]()(;B[ee](;W[cc])(;W[dd]))(;B[aa]))",
                "(;SZ[ 9 ]B[ee];W[c\\\nc])"
            })
    void readsTheSameGameHoweverItIsWritten(String text) {
        assertThat(Sgf.position(game(text))).isEqualTo(play(Position.empty(9), "E5 C7"));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, '', ''", "UTF-8, '', CA[unheard-of]", "UTF-8, '', CA[UTF-16]", "UTF-8, \uFEFF, CA[Big5]",
        "UTF-16LE, \uFEFF, ''", "UTF-16BE, \uFEFF, ''", "GB18030, '', CA[gb2312]", "Big5, '', CA[Big5]"
    })
    void decodesTheDeclaredCharset(String charset, String mark, String declaration) throws IOException {
        String text = mark + "(;PB[許功蓋]" + declaration + ";B[aa])";
        assertThat(Sgf.read(file(text.getBytes(charset))).get(0).value("PB")).contains("許功蓋");
    }

    @Test
    void asksForTheCharsetWhenBadBytesBreakTheSyntax() throws IOException {
        Charset shiftJis = Charset.forName("Shift_JIS");
        Path file = file("(;PB[評];B[aa])".getBytes(shiftJis));
        assertThatExceptionOfType(SgfException.class)
                .isThrownBy(() -> Sgf.read(file))
                .withMessageContaining("name its charset");
        assertThat(Sgf.read(file, shiftJis).get(0).value("PB")).contains("評");
    }

    @Test
    void splitsComposedValuesBeforeRemovingEscapes() {
        SgfNode node = game("(;AP[a\\:b:c:d]C[a:b\r\nc\n\rd\te]PB[a\nb]AP[x])");
        assertThat(node.composedValues("AP")).containsExactly(List.of("a:b", "c:d"), List.of("x"));
        assertThat(node.composedValues("C")).containsExactly(List.of("a:b\nc\nd e"));
        assertThat(node.value("PB")).contains("a b");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(;SZ[9]~;B[aa]C[open| 2 | 8 | no closing",
                "no game here | 1 | 13 | no game",
                "(;B[aa]~~ ;W) | 3 | 4 | expected '['",
                "(;B[aa](;W[bb]);B[cc]) | 1 | 16 | after a variation",
                "(;SZ[9];B[aa]~;W[aa]) | 2 | 1 | move 2: White may not play A9: the point is occupied",
                "(;SZ[9];B[jj]) | 1 | 8 | B[jj] is not a point",
                "(;SZ[9];B[aa]B[bb]) | 1 | 8 | several points",
                "(;SZ[9]AB[ab][ba]AW[aa]) | 1 | 2 | without liberties",
                "(;SZ[9:13]) | 1 | 2 | square board",
                "(;SZ[21]) | 1 | 2 | square board",
                "(;GM[2]) | 1 | 2 | another game"
            })
    void pointsAtTheFault(String text, int line, int column, String cause) {
        assertThatExceptionOfType(SgfException.class)
                .isThrownBy(() -> Sgf.position(game(text.replace("~", "\r\n"))))
                .withMessageStartingWith("line " + line + ", column " + column + ": ")
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "KM[375] | 7.5",
                "KM[650] | 6.5",
                "KM[0.500000] | 0.5",
                "KM[-1.5] | -1.5",
                "KM[6,5] | 6.5",
                "KM[50] | 50",
                "KM[350]RU[Chinese]AP[foxwq] | 7",
                "KM[750]RU[Chinese]AP[foxwq] | 7.5",
                "KM[50]AP[GNU Go]AP[foxwq] | 0.5",
                "KM[-650]AP[foxwq] | -6.5",
                "KM[6.5 Points] | 6.5",
                "KM[６目半] | 6.5",
                "KM[3又3/4子] | 7.5",
                "KM[5½] | 5.5",
                "KM[375.0] | 375"
            })
    void readsKomi(String properties, double komi) {
        assertThat(Sgf.komi(game("(;" + properties + ")"))).hasValue(komi);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "1e999", "6.5 or 7.5", "points", "6.5.1"})
    void reportsKomiThatCannotBeRead(String written) {
        assertThatExceptionOfType(SgfException.class)
                .isThrownBy(() -> Sgf.position(game("(;KM[" + written + "])")))
                .withMessageContaining("KM[" + written + "] is not a komi");
    }

    @ParameterizedTest
    @CsvSource({
        "HA[2]AB[cc][gg];W[ee], 2", "HA[2];B[cc];B[gg];W[ee], 2", "HA[2];B[cc];W[];B[gg];W[ee], 2",
        "HA[3]AB[cc][gg];B[cg];W[ee], 3", "HA[2];B[cc];W[ee];B[gg], 0", "AB[cc][gg];W[ee], 0"
    })
    void findsTheHandicapHoweverItArrives(String record, int handicap) {
        assertThat(Sgf.position(game("(;SZ[9]" + record + ")")).handicap()).isEqualTo(handicap);
    }

    @Test
    void aSuicideGivesPrisonersAndIsRecorded() {
        Position position = Sgf.position(game("(;SZ[9]RU[NZ]AW[ab][bb][ca];B[aa];W[ee];B[ba])"));
        assertThat(position.stones(Color.BLACK)).isEmpty();
        assertThat(position.captures(Color.WHITE)).isEqualTo(2);
        assertThat(position.undo().orElseThrow().stones(Color.BLACK)).isEqualTo(vertices("A9"));
        assertThat(Sgf.position(game(Sgf.write(Sgf.record(position))))).isEqualTo(position);
    }

    @Test
    void eachGameOfACollectionHasItsOwnCharset() throws IOException {
        String[][] games = {
            {"Shift_JIS", "CA[Shift_JIS]", "評表"}, {"UTF-8", "", "许"}, {"ISO-8859-1", "", "Señor Café"},
            {"Big5", "CA[Big5]", "許功"}, {"GBK", "", "古力"}, {"UTF-8", "CA[UTF-8]", "\uD840\uDC00"}
        };
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String[] game : games) {
            bytes.write(("(;PB[" + game[2] + "]" + game[1] + ";B[aa]C[" + game[2] + "])\n").getBytes(game[0]));
        }
        assertThat(Sgf.read(file(bytes.toByteArray())))
                .map(game -> game.value("PB").orElseThrow())
                .containsExactlyElementsOf(Stream.of(games).map(game -> game[2]).toList());
    }

    @Test
    void stopsBeforeAMoveWithItsPlayerToMove() {
        Position position = Sgf.position(game("(;SZ[9]HA[2];B[cc];B[gg];W[ee])"), 1);
        assertThat(position.toMove()).isEqualTo(Color.BLACK);
        assertThat(position.stones(Color.BLACK)).isEqualTo(vertices("C7"));
    }

    @Test
    void aRecordedGameLoadsAsItWasPlayed() {
        Position played = play(Position.empty(13).withKomi(-0.5).withHandicap(vertices("D4 K10")), "A1 pass N13");
        assertThat(Sgf.position(game(Sgf.write(Sgf.record(played))))).isEqualTo(played);
    }

    @Test
    void handlesAHundredThousandLevels() {
        SgfNode deep = game("(;SZ[2]" + "(;B[](;W[]".repeat(50_000) + ")(;C[fork])".repeat(100_000) + ")");
        SgfNode again = game(deep.toString());
        assertThat(again.equals(deep)).isTrue();
        assertThat(again.hashCode()).isEqualTo(deep.hashCode());
        assertThat(Sgf.position(deep).moves()).hasSize(100_000);
    }

    @Test
    void refusesInputPastTheLimits() throws IOException {
        Path huge = file("(;B[aa])".getBytes(UTF_8));
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(Sgf.MAX_BYTES + 1L);
        }
        assertThatExceptionOfType(SgfException.class)
                .isThrownBy(() -> Sgf.read(huge))
                .withMessageContaining("32 MiB");
        assertThatExceptionOfType(SgfException.class)
                .isThrownBy(() -> Sgf.parse("(;" + "()".repeat(Sgf.MAX_ITEMS)))
                .withMessageContaining("more than 3000000 variations");
    }
}
