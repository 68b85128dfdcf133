package dev.mcts.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DecisionTest {
    private static final List<ActionStats<String>> ACTIONS = List.of(
            ActionStats.proven("win", 1_200, 1),
            ActionStats.of("two\nlines", 3, -2e-9),
            ActionStats.of("100%", 0, Double.NaN));

    @Test
    void printsAsATable() {
        Decision<String> decision = Decision.builder(ACTIONS)
                .simulations(1_203)
                .stopReason(StopReason.SOLVED)
                .build();

        assertThat(decision).hasToString("""
                Best action win, value 1.0000, after 1,203 simulations (solved)
                  action     visits       value
                  win         1,200      1.0000  proven
                  two lines       3  -2.000e-09
                  100%            0     unknown""");
    }

    @Test
    void printsOnlyTheBestOfManyActions() {
        var actions =
                IntStream.range(0, 500).mapToObj(i -> ActionStats.of(i, 1, 0)).toList();

        assertThat(Decision.builder(actions).build().toString())
                .hasLineCount(23)
                .endsWith("and 480 more");
    }

    @Test
    void aCopyKeepsEverything() {
        Decision<String> decision = Decision.builder(ACTIONS)
                .principalVariation(List.of("win", "resign"))
                .simulations(1)
                .nodes(2)
                .cutOffs(3)
                .seed(4)
                .stopReason(StopReason.TIME)
                .detail("note")
                .build();

        assertThat(decision.toBuilder().build()).usingRecursiveComparison().isEqualTo(decision);
        assertThat(decision.detail(String.class)).contains("note");
        assertThat(decision.detail(Integer.class)).isEmpty();
    }

    @Test
    void thePrincipalVariationStartsWithTheAction() {
        var builder = Decision.builder(ACTIONS).principalVariation(List.of("win", "resign"));

        assertThatIllegalArgumentException().isThrownBy(() -> builder.principalVariation(List.of("100%")));
        assertThat(builder.actions(ACTIONS.subList(2, 3)).build().principalVariation())
                .containsExactly("100%");
    }

    @Test
    void untriedActionsAreEqual() {
        assertThat(ActionStats.of("a", 0, Double.NaN))
                .isEqualTo(ActionStats.of("a", 0, Double.NaN))
                .hasSameHashCodeAs(ActionStats.of("a", 0, Double.NaN))
                .isNotEqualTo(ActionStats.of("a", 1, Double.NaN));
    }
}
