package dev.mcts.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MixedDecisionTest {
    private final List<ActionStats<String>> actions =
            List.of(ActionStats.of("bluff", 1, 0), ActionStats.of("fold", 3, 0));

    @Test
    void aPlainAnswerIsCertain() {
        Decision<String> decision = Decision.builder(actions).build();

        assertThat(Stream.of("bluff", "fold", "other").map(decision::probability))
                .containsExactly(1.0, 0.0, 0.0);
    }

    @Test
    void aMixLastsUntilAnotherActionComesFirst() {
        Decision<String> mixed =
                Decision.builder(actions).probabilities(action -> action.equals("bluff") ? 1 : 3).build().toBuilder()
                        .build();

        assertThat(Stream.of("bluff", "fold", "other").map(mixed::probability)).containsExactly(0.25, 0.75, 0.0);
        assertThat(mixed.toString()).contains("Drawn action bluff", "chance", "0.7500");
        assertThat(mixed.toBuilder()
                        .actions(List.of(actions.get(1), actions.get(0)))
                        .build()
                        .probability("fold"))
                .isEqualTo(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Decision.builder(actions).probabilities(action -> 0));
    }
}
