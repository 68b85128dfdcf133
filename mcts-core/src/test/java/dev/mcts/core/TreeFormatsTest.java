package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.GuidedProblems.arms;
import static dev.mcts.core.GuidedProblems.uct;
import static dev.mcts.core.GuidedProblems.weights;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.core.GuidedProblems.Spoken;
import dev.mcts.core.internal.view.TreeText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeFormatsTest {
    private static final String AWKWARD = "</script><!-- \"a\" 'b'\r\n\\N &lt; \0 /*SCRIPT*/ $1\\";

    @Test
    void dotHasAnArrowForEachActionAndMarksTheCut() {
        String dot = uct(1).textbook()
                .selection(Selections.ucb1())
                .treeView(2)
                .problem(arms(1.5, 0))
                .priors(() -> weights(3, 1))
                .build()
                .search(0, simulations(1_000))
                .detail(TreeView.class)
                .orElseThrow()
                .toDot();

        assertThat(dot)
                .startsWith("digraph search {\n")
                .contains("n0 -> n1 [label=\"0\\lvisits 988, value 1.5, prior 0.75\\l\", color=")
                .contains("n0more [shape=plain, label=\"1 more\\l\"]")
                .endsWith("}\n");
    }

    @Test
    void textStaysTextInDot() {
        String escaped = "</script><!-- \\\"a\\\" 'b'\\l\\\\N &amp;lt; \ufffd /*SCRIPT*/ $1\\\\\\l";

        assertThat(new Spoken(AWKWARD).search().toDot())
                .contains("n0 [label=\"" + escaped + "\",")
                .contains("n0 -> n1 [label=\"" + escaped + "visits 1, proven 0.25\\l\",");
    }

    @Test
    void textStaysTextInThePage() {
        String escaped = "\\u003c/script>\\u003c!-- \\\"a\\\" 'b'\\n\\\\N &lt; \ufffd /*SCRIPT*/ $1\\\\";

        assertThat(new Spoken(AWKWARD).search().toHtml())
                .isEqualTo(new Spoken("harmless").search().toHtml().replace("harmless", escaped));
    }

    @Test
    void thePageRefersToNothingOutsideItself() {
        assertThat(new Spoken("a").search().toHtml())
                .contains("default-src 'none'")
                .doesNotContain("://", "src=", "href=", "url(", "@import");
    }

    @Test
    void longTextIsCutBetweenCharacters() {
        String stone = "\ud83d\udfe1";

        assertThat(TreeText.of(stone.repeat(2_000))).isEqualTo(stone.repeat(2_000));
        assertThat(TreeText.of(stone.repeat(2_001))).isEqualTo(stone.repeat(2_000) + "…");
        assertThat(TreeText.of("half \ud83d")).isEqualTo("half \ufffd");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "-0.0, 0",
        "100, 100",
        "0.123456, 0.1235",
        "-9.948462, -9.948",
        "1000000000.256, 1000000000.26",
        "1.23456e-9, 1.235E-9",
        "1e300, 1E+300"
    })
    void numbersOfAnyScaleAreReadable(double value, String text) {
        assertThat(TreeText.number(value)).isEqualTo(text);
    }
}
