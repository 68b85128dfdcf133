package dev.mcts.proofnumber;

import static dev.mcts.proofnumber.ExplicitGraph.LOST;
import static dev.mcts.proofnumber.ExplicitGraph.WON;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CertificateCheckerTest {
    private final ExplicitGraph graph = new ExplicitGraph()
            .and("R", "A", "C")
            .or("A", "B")
            .or("B", "C", "D", LOST)
            .or("C", "A", "B")
            .or("D", WON);

    @Test
    void acceptsAStrategyThatMakesProgress() {
        assertThat(flaw(Map.of("A", "B", "B", "D", "C", "A", "D", WON))).isEmpty();
    }

    @Test
    void rejectsWonStatesThatPointAtEachOther() {
        assertThat(flaw(Map.of("A", "B", "B", "C", "C", "A")))
                .contains("after [A, B, C, A], play goes round in a circle");
    }

    @Test
    void followsEveryMoveOfTheLoser() {
        assertThat(flaw(Map.of("A", "B", "B", "D", "D", WON))).contains("after [C], the strategy has no action");
    }

    @Test
    void rejectsAnIllegalMove() {
        assertThat(flaw(Map.of("A", WON))).contains("after [A], the strategy's action WON is not legal");
    }

    @Test
    void rejectsALineThatEndsTheWrongWay() {
        assertThat(flaw(Map.of("A", "B", "B", LOST))).contains("after [A, B, LOST], play ends as DISPROVEN");
    }

    @Test
    void acceptsACircleFromTheSideThatEndlessPlayFavours() {
        ExplicitGraph circle = new ExplicitGraph().or("R", "A").and("A", WON, "R");
        assertThat(Certificate.of(circle, "R", Status.DISPROVEN, Map.of("A", "R"))
                        .findFlaw())
                .isEmpty();
    }

    private Optional<String> flaw(Map<String, String> strategy) {
        return Certificate.of(graph, "R", Status.PROVEN, strategy).findFlaw();
    }
}
