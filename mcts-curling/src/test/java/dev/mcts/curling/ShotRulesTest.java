package dev.mcts.curling;

import static dev.mcts.curling.Curling.STANDARD;
import static dev.mcts.curling.Positions.before;
import static dev.mcts.curling.Positions.stone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ShotRulesTest {
    private static final Shot DRAW = ShotSolver.draw(0, Sheet.TEE_LINE, Turn.CW).orElseThrow();

    @Test
    void scoresAsCountingByHandDoes() {
        var rng = Positions.rng(3);
        for (int trial = 0; trial < 1_000; trial++) {
            Position position = Positions.random(1 + trial % 16, rng);
            assertThat(position.score()).isEqualTo(points(position.stones(), true) - points(position.stones(), false));
        }
    }

    private static long points(List<Stone> stones, boolean hammer) {
        double limit = stones.stream()
                .filter(stone -> stone.hasHammer() != hammer)
                .mapToDouble(ShotRulesTest::fromTee)
                .reduce(1.974, Math::min);
        return stones.stream()
                .filter(stone -> stone.hasHammer() == hammer && fromTee(stone) < limit)
                .count();
    }

    private static double fromTee(Stone stone) {
        return Positions.distance(stone, stone(0, 0, 0));
    }

    @Test
    void equalDistancesCountForNobody() {
        assertThat(before(16, stone(0, -1, 0), stone(1, 1, 0)).score()).isZero();
        assertThat(before(16, stone(1, -1, 0), stone(2, 1, 0), stone(3, 0, 0)).score())
                .isOne();
    }

    @Test
    void theFifthShotMayPeelOnlyUnderTheFourRockRule() {
        Position position = before(4, stone(1, 0, -3));
        Shot peel = ShotSolver.strike(stone(1, 0, -3), 0, 3.5, Turn.CW).orElseThrow();
        ShotResult foul = STANDARD.execute(position, peel);
        ShotResult legal = Curling.builder().fiveRockRule(false).build().execute(position, peel);

        assertThat(foul.isFoul()).isTrue();
        assertThat(foul.position()).isEqualTo(before(5, stone(1, 0, -3)));
        assertThat(legal.isFoul()).isFalse();
        assertThat(Positions.slots(legal.position().stones())).containsExactly(4);
    }

    @Test
    void positionsAreValues() {
        Position position = before(3, stone(0, 0, 0), stone(2, 1, 0));
        assertThat(before(3, stone(2, 1, 0), stone(0, -0.0, 0)))
                .isEqualTo(position)
                .hasSameHashCodeAs(position);
        assertThat(before(4, stone(0, 0, 0), stone(2, 1, 0))).isNotEqualTo(position);
        assertThat(before(3, stone(0, 0, 0), stone(2, 1, 0.1))).isNotEqualTo(position);
    }

    @Test
    void namesWhatIsImpossible() {
        assertRefused(() -> before(17), "shot must be from 0 to 15");
        assertRefused(() -> stone(16, 0, 0), "slot must be");
        assertRefused(() -> stone(0, Double.NaN, 0), "finite");
        assertRefused(() -> before(2, stone(2, 0, 0)), "has not been thrown");
        assertRefused(() -> before(2, stone(1, 0, 0), stone(1, 1, 0)), "listed twice");
        assertRefused(() -> before(2, stone(1, 0, -7)), "hog line");
        assertRefused(() -> before(2, stone(1, 0, 2)), "back line");
        assertRefused(() -> before(2, stone(0, 0, 0), stone(1, 0.279, 0)), "overlaps stone 0");
        assertRefused(() -> STANDARD.execute(before(2, stone(1, 2.3, 0)), DRAW), "side line");
        assertRefused(() -> STANDARD.execute(before(16), DRAW), "the end is over");
        assertRefused(() -> Shot.of(0, 0, Turn.CW), "speed");
        assertRefused(() -> Shot.of(0, 5.1, Turn.CW), "speed");
        assertRefused(() -> Shot.of(Double.NaN, 3, Turn.CW), "speed");
        assertRefused(() -> Curling.builder().sheetWidth(0), "sheetWidth");
        assertRefused(() -> Noise.of(4, -1, 0), "speedDeviation");
        assertThat(before(2, stone(0, 0, 0), stone(1, 0.28, 0)).stones()).hasSize(2);
    }

    private static void assertRefused(ThrowingCallable call, String cause) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause);
    }
}
