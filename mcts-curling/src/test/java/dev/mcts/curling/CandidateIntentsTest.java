package dev.mcts.curling;

import static dev.mcts.curling.Curling.STANDARD;
import static dev.mcts.curling.Positions.before;
import static dev.mcts.curling.Positions.stone;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.core.spi.Returns;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CandidateIntentsTest {
    @Test
    void offersFromEightToAllIntents() {
        Position crowded = before(
                10,
                stone(0, 0, -1),
                stone(2, 0.5, -2),
                stone(4, -0.5, -3),
                stone(1, 0.2, 1.2),
                stone(3, 1.5, 0),
                stone(5, -1.6, 0));
        assertThat(STANDARD.actions(before(15)).listed()).hasSize(8);
        assertThat(STANDARD.actions(crowded).listed()).hasSize(42).doesNotHaveDuplicates();
    }

    @Test
    void aProtectedGuardCannotBeHit() {
        Position legal = before(6, stone(1, 0, -3));
        Position early = before(4, stone(1, 0, -3));
        assertThat(plays(legal)).contains(CandidateShot.HIT, CandidateShot.PEEL);
        assertThat(plays(early)).doesNotContain(CandidateShot.HIT, CandidateShot.PEEL, CandidateShot.ROLL_LEFT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> STANDARD.solve(early, intent(CandidateShot.HIT)))
                .withMessageContaining("\"hit their best stone, ccw\" is not offered");
    }

    @Test
    void stonesAreNamedByRankAndNotBySlot() {
        Position position = before(6, stone(1, 1.5, 0), stone(3, -0.5, 0));
        Position after = STANDARD.execute(position, STANDARD.solve(position, intent(CandidateShot.HIT_SECOND)))
                .position();
        assertThat(Positions.slots(after.stones())).containsExactly(3, 6);
    }

    @Test
    void thePolicyDrawsInProportionToTheWeights() {
        var rng = Positions.rng(5);
        Position trailing = before(13, stone(0, 0, 0));
        Map<CandidateShot, Long> counts = Stream.generate(
                        () -> STANDARD.policy().choose(trailing, rng))
                .limit(30_000)
                .collect(groupingBy(intent -> intent.play, counting()));

        // A hit weighs 24, a draw 1, two rolls and a peel 1 each, and three more draws and a freeze 0.5 each.
        assertThat(counts.keySet()).containsExactlyInAnyOrderElementsOf(plays(trailing));
        assertThat(counts.get(CandidateShot.HIT)).isCloseTo(24_000, within(400L));
        assertThat(counts.get(CandidateShot.FREEZE)).isCloseTo(500, within(120L));
        assertThat(plays(trailing).get(0)).isEqualTo(CandidateShot.HIT);
    }

    @Test
    void theFastRolloutPlaysExactlyWhatThePolicyWould() {
        var rollout = STANDARD.newRollout();
        for (int seed = 0; seed < 200; seed++) {
            Position leaf = Positions.random(seed % 16, Positions.rng(-seed));
            int steps = 1 + seed % 20;
            var returns = new Returns(2);
            rollout.run(leaf, steps, Positions.rng(seed), returns);

            var rng = Positions.rng(seed);
            Position position = leaf;
            for (int step = 0; step < steps && !position.isOver(); step++) {
                position = STANDARD.next(position, STANDARD.policy().choose(position, rng), rng);
            }
            assertThat(returns.get(1)).isEqualTo(position.score()).isEqualTo(-returns.get(0));
            assertThat(returns.isCutOff()).isEqualTo(!position.isOver());
        }
    }

    private static List<CandidateShot> plays(Position position) {
        return STANDARD.actions(position).listed().stream()
                .map(intent -> intent.play)
                .distinct()
                .toList();
    }

    private static Intent intent(CandidateShot play) {
        return Intent.ALL.stream()
                .filter(intent -> intent.play == play)
                .findFirst()
                .orElseThrow();
    }
}
