package dev.mcts.curling;

import static dev.mcts.curling.Positions.before;
import static dev.mcts.curling.Positions.distance;
import static dev.mcts.curling.Positions.stone;
import static dev.mcts.curling.Sheet.TEE_LINE;
import static dev.mcts.curling.Turn.CCW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class ShotSolverTest {
    private static final Curling WIDE = Curling.builder().sheetWidth(10).build();

    /** The reference shots use these velocities, so the official simulator confirms what they do. */
    @Test
    void findsKnownShots() {
        assertVelocity(ShotSolver.draw(0, TEE_LINE, CCW), 0.13173, 2.39972);
        assertVelocity(ShotSolver.through(0, TEE_LINE, 3, CCW), 0.08184, 2.99888);
        assertVelocity(ShotSolver.arrive(0, TEE_LINE, 1, CCW), 0.10860, 2.55354);
        assertVelocity(ShotSolver.strike(stone(0, 0, 0), 0.1, 3, CCW), 0.08971, 2.99866);
        assertVelocity(ShotSolver.send(new Stone(0, 0, 35.4), 0, TEE_LINE, CCW), 0.10736, 2.39376);
    }

    @Property(tries = 300, seed = "1")
    void aDrawStopsWithinAMillimetre(
            @ForAll @DoubleRange(min = -2.2, max = 2.2) double x,
            @ForAll @DoubleRange(min = 32.2, max = 40.3) double y,
            @ForAll Turn turn) {
        Position after = WIDE.execute(
                        Position.START, ShotSolver.draw(x, y, turn).orElseThrow())
                .position();
        assertThat(distance(after.stones().get(0), new Stone(0, x, y))).isLessThan(0.001);
    }

    @Property(tries = 100, seed = "2")
    void aRunBackRemovesItsTarget(
            @ForAll @DoubleRange(min = -1, max = 1) double right,
            @ForAll @DoubleRange(min = -3, max = -2) double beyond,
            @ForAll Turn turn) {
        Stone guard = stone(0, right, beyond);
        Shot shot = ShotSolver.drive(guard, 0, TEE_LINE, 3.5, turn).orElseThrow();
        Position after = WIDE.execute(before(6, guard, stone(1, 0, 0)), shot).position();
        assertThat(Positions.slots(after.stones())).contains(0).doesNotContain(1);
    }

    @Test
    void whatIsOutOfReachHasNoSolution() {
        assertThat(ShotSolver.draw(0, 184, CCW)).isEmpty();
        assertThat(ShotSolver.draw(1e300, 1e300, CCW)).isEmpty();
        assertThat(ShotSolver.draw(0, 0, CCW)).isEmpty();
        assertThat(ShotSolver.through(0, 0, 3, CCW)).isEmpty();
        assertThat(ShotSolver.through(0, TEE_LINE, 2, CCW)).isEmpty();
        assertThat(ShotSolver.through(0, TEE_LINE, 0, CCW)).isEmpty();
        assertThat(ShotSolver.through(0, 1e300, 3, CCW)).isEmpty();
        assertThat(ShotSolver.arrive(0, TEE_LINE, 5, CCW)).isEmpty();
        assertThat(ShotSolver.send(stone(0, 0, 0), 0, TEE_LINE, CCW)).isEmpty();
        assertThat(ShotSolver.send(stone(0, 0, 0), 0, 35, CCW)).isEmpty();
        assertThat(ShotSolver.drive(stone(0, 0, 0), 0, TEE_LINE, 3, CCW)).isEmpty();
    }

    @Test
    void refusesImpossibleRequests() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShotSolver.draw(Double.NaN, 35, CCW))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShotSolver.through(0, 35, 6, CCW))
                .withMessageContaining("speed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShotSolver.strike(stone(0, 0, 0), 0.29, 3, CCW))
                .withMessageContaining("offset");
    }

    private static void assertVelocity(Optional<Shot> solved, double vx, double vy) {
        assertThat(solved.orElseThrow().vx()).isCloseTo(vx, within(1e-4));
        assertThat(solved.orElseThrow().vy()).isCloseTo(vy, within(1e-4));
    }
}
