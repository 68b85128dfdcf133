package dev.mcts.go.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class GtpPropertyTest {
    private static final String ERRORS = "\\?1 (syntax error|unknown command|unacceptable size|illegal move|cannot undo"
            + "|cannot load file|board not empty|invalid number of stones|bad vertex list)";

    @Provide
    Arbitrary<List<String>> mangledScripts() {
        Arbitrary<String> command = Arbitraries.of(
                "play b C3",
                "play w A1",
                "play W pass",
                "play b b1",
                "genmove b",
                "genmove w",
                "reg_genmove w",
                "undo",
                "boardsize 3",
                "clear_board",
                "komi -2.5",
                "fixed_handicap 2",
                "place_free_handicap 3",
                "set_free_handicap A1 B2",
                "time_left b 0 1",
                "kgs-time_settings none",
                "time_settings 0 1 0",
                "final_status_list dead",
                "loadsgf missing.sgf 2",
                "is_legal b A2",
                "captures w",
                "known_command name",
                "lz-genmove_analyze b 0",
                "lz-analyze w interval 5",
                "kgs-genmove_cleanup w");
        Arbitrary<String> noise = Arbitraries.oneOf(
                Arbitraries.of("", "", " ", "\t", "\r", "#", "-", "9", "99999999999", " pass", ".", "e9"),
                Arbitraries.integers().between(0x0B, 0xFFFF).map(Character::toString));
        return Combinators.combine(
                        command,
                        Arbitraries.integers().between(0, 40),
                        Arbitraries.integers().between(0, 2),
                        noise)
                .as((line, at, cut, text) -> at > line.length()
                        ? line
                        : new StringBuilder(line).replace(at, at + cut, text).toString())
                .list()
                .ofSize(12);
    }

    @Property(seed = "1", tries = 100, edgeCases = EdgeCasesMode.NONE)
    void aMangledCommandSucceedsOrGetsADocumentedErrorAndChangesNothing(@ForAll("mangledScripts") List<String> lines) {
        StringBuilder script = new StringBuilder("boardsize 4\nshowboard\n");
        lines.forEach(line -> script.append("1 ").append(line).append("\nshowboard\n"));
        List<String> replies = Transcripts.replies(script.toString());
        assertThat(replies).hasSize(2 + 2 * lines.size());
        for (int i = 2; i < replies.size(); i += 2) {
            if (!replies.get(i).startsWith("=1")) {
                assertThat(replies.get(i)).matches(ERRORS);
                assertThat(replies.get(i + 1)).isEqualTo(replies.get(i - 1));
            }
        }
    }
}
