package dev.mcts.go.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class SgfPropertyTest {
    private static final String GAME =
            "(;GM[1]SZ[5]KM[0.5]HA[2]AB[aa:ab]PL[W]LB[cc:a\\:b];W[ba]C[x\\]y](;B[];W[bb];B[dd];W[ac])(;AE[aa]B[cc]))";

    @Provide
    Arbitrary<String> text() {
        Arbitrary<String> syntax = Arbitraries.of(
                "]", "[", "\\", ":", ";", "(", ")", "\n", "\r", "\t", " ", "CA[Big5]", "B[", "aa", "9", "😀");
        return Arbitraries.oneOf(
                        syntax, Arbitraries.integers().between(0, 0xFFFF).map(Character::toString))
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    private static SgfNode savedAndRead(SgfNode game) {
        return Sgf.parse(new String(Sgf.write(game).getBytes(UTF_8), UTF_8)).get(0);
    }

    @Property(seed = "1", tries = 300)
    void anyTextSurvivesWritingAndReading(@ForAll("text") String a, @ForAll("text") String b) {
        SgfNode leaf = SgfNode.builder().add("C", b).add("LB", a).build();
        SgfNode game = SgfNode.builder()
                .add("C", a)
                .add("PB", b)
                .add("AP", a, b)
                .add("XY", a)
                .add("XY", b)
                .child(leaf)
                .child(SgfNode.builder().child(leaf).build())
                .build();
        assertThat(savedAndRead(game)).isEqualTo(game);
    }

    @Property(seed = "2", tries = 300)
    void aCommentKeepsAllButTheWhiteSpaceThatSgfCannotHold(@ForAll("text") String text) {
        String comment = text.replaceAll("[\\t\\r\\f\\x0B\\p{Cs}]", "");
        assertThat(savedAndRead(SgfNode.builder().add("C", comment).build()).value("C"))
                .contains(comment);
    }

    @Property(seed = "3", tries = 1000)
    void mangledTextLoadsOrGetsALineAndColumn(
            @ForAll @Size(min = 1, max = 3) List<@IntRange(max = 1000) Integer> places,
            @ForAll @IntRange(max = 4) int cut,
            @ForAll("text") String inserted) {
        StringBuilder text = new StringBuilder(GAME);
        for (int place : places) {
            int at = place % text.length();
            text.replace(at, at + cut, inserted.substring(0, Math.min(inserted.length(), place % 4)));
        }
        try {
            for (SgfNode game : Sgf.parse(text.toString())) {
                assertThat(Sgf.parse(Sgf.write(game))).containsExactly(game);
                assertThat(Sgf.position(game).size()).isBetween(2, 19);
            }
        } catch (SgfException refused) {
            assertThat(refused.line()).isPositive();
            assertThat(refused.column()).isPositive();
        }
    }
}
