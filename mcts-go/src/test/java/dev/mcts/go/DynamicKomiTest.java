package dev.mcts.go;

import static dev.mcts.go.Positions.play;
import static dev.mcts.go.Positions.vertices;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

class DynamicKomiTest {
    private static final Position FOUR_STONES = Position.empty(9).withKomi(0.5).withHandicap(vertices("C3 C7 G3 G7"));

    @Test
    void onlyAHandicapThatKomiDoesNotOffsetGetsAny() {
        assertThat(DynamicKomi.of(FOUR_STONES)).isEqualTo(27);
        assertThat(DynamicKomi.of(FOUR_STONES.withRules(RuleSet.JAPANESE))).isEqualTo(31);
        assertThat(DynamicKomi.of(FOUR_STONES.withKomi(40))).isZero();
        assertThat(DynamicKomi.of(Position.empty(9).withKomi(-20))).isZero();
    }

    @Test
    void itMeltsAwayBeforeTheEndgame() {
        var rng = RandomSource.SPLIT_MIX_64.create(1L);
        List<Integer> points = new ArrayList<>();
        for (Position position = FOUR_STONES; points.size() < 32; ) {
            points.add(DynamicKomi.of(position));
            position = position.play(new GoGame().randomAction(position.withoutPass(), rng));
        }
        assertThat(points)
                .isSortedAccordingTo((first, second) -> second - first)
                .endsWith(0);
        assertThat(points.get(16)).isBetween(12, 16);
    }

    @Test
    void aMoveIsSearchedAsIfTheGameWereCloseButAnalysisTellsTheTruth() {
        GoPlayer player = Go.builder().seed(1).buildPlayer();
        Position position = play(FOUR_STONES, "E5");
        List<Decision<Vertex>> seen = new ArrayList<>();
        player.move(position, Budget.simulations(500), Duration.ofHours(1), seen::add);
        player.analyze(position, Budget.simulations(500), Duration.ofNanos(1), seen::add);
        assertThat(seen.get(seen.size() - 1).value()).isGreaterThan(seen.get(0).value() + 0.1);
    }

    @Test
    void aMoveKeepsToItsFilter() {
        Position position =
                FOUR_STONES.allowing(Color.WHITE, vertices("E5 B2"), 1).avoiding(Color.WHITE, vertices("E5 pass"), 1);
        assertThat(Go.builder().seed(1).buildPlayer().move(position, Budget.simulations(50)))
                .contains(Vertex.parse("B2"));
    }
}
