package dev.mcts.core.internal.run;

import static dev.mcts.api.ActionStats.proven;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import java.util.List;
import org.junit.jupiter.api.Test;

class VotesTest {
    @Test
    void aLuckyVisitDoesNotDecideATie() {
        Decision<String> first = answer(List.of(ActionStats.of("left", 900, 0.6), ActionStats.of("right", 1, 1)));
        Decision<String> second = answer(List.of(ActionStats.of("right", 500, 0.5), ActionStats.of("left", 400, 0.49)));

        assertThat(merge(List.of(second, first)).action()).isEqualTo("left");
    }

    @Test
    void aSearchThatWasHeldUpAddsOnlyItsVisits() {
        Decision<String> late = answer(List.of(
                ActionStats.of("left", 2, 100), ActionStats.of("back", 1, 50), ActionStats.of("right", 1, -100)));
        Decision<String> busy = answer(List.of(ActionStats.of("right", 90, 5), ActionStats.of("left", 10, 4)));

        assertThat(merge(List.of(late, busy)).actions())
                .containsExactly(
                        ActionStats.of("right", 91, 5), ActionStats.of("back", 1, 50), ActionStats.of("left", 12, 4));
    }

    @Test
    void aProofCountsHoweverFewItsVisits() {
        Decision<String> quick = answer(List.of(proven("left", 3, 1), ActionStats.of("right", 1, 0)));
        Decision<String> busy = answer(List.of(ActionStats.of("right", 90, 0.6), ActionStats.of("left", 10, 0.5)));

        assertThat(merge(List.of(busy, quick)).actions().get(0)).isEqualTo(proven("left", 13, 1));
    }

    @Test
    void searchesMayLeaveTheChoiceToOne() {
        Decision<String> helper = answer(List.of(ActionStats.of("left", 500, 100)));
        Decision<String> leader = answer(List.of(ActionStats.of("right", 50, 5)));

        assertThat(Votes.merge(List.of(helper, leader, helper), index -> index == 1)
                        .build()
                        .actions())
                .containsExactly(ActionStats.of("right", 50, 5), ActionStats.of("left", 1_000, 100));
    }

    private static Decision<String> answer(List<ActionStats<String>> bestFirst) {
        return Decision.builder(bestFirst).build();
    }

    private static Decision<String> merge(List<Decision<String>> decisions) {
        return Votes.merge(decisions, index -> true).build();
    }
}
