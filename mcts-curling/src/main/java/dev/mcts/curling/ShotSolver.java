package dev.mcts.curling;

import dev.mcts.curling.internal.physics.Aim;
import dev.mcts.curling.internal.physics.Geometry;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds the shot that does something when it is thrown exactly. Other stones and the side lines are ignored.
 *
 * <p>Each method returns nothing if its target is out of reach. It throws {@link IllegalArgumentException} for a point
 * that is not finite, or a speed that is not from 0 to {@link Shot#MAX_SPEED}.
 */
public final class ShotSolver {
    private ShotSolver() {}

    /** Returns the shot that stops at a point, to within a millimetre. */
    public static Optional<Shot> draw(double x, double y, Turn turn) {
        requirePoint(x, y);
        return solve(aim -> aim.draw(x, y, turn.sign()));
    }

    /** Returns the shot that passes a point when released at a speed. */
    public static Optional<Shot> through(double x, double y, double releaseSpeed, Turn turn) {
        requirePoint(x, y);
        return solve(aim -> aim.through(x, y, speed(releaseSpeed), turn.sign()));
    }

    /** Returns the shot that passes a point at a speed. */
    public static Optional<Shot> arrive(double x, double y, double arrivalSpeed, Turn turn) {
        requirePoint(x, y);
        return solve(aim -> aim.arrive(x, y, speed(arrivalSpeed), turn.sign()));
    }

    /**
     * Returns the shot that hits a stone.
     *
     * @param offset how far to the right of the stone's centre to aim, which is also the way the shooter rolls
     * @throws IllegalArgumentException if the offset is a stone's diameter or more either way
     */
    public static Optional<Shot> strike(Stone stone, double offset, double releaseSpeed, Turn turn) {
        if (!(Math.abs(offset) < Geometry.STONE_DIAMETER)) {
            throw new IllegalArgumentException(
                    "offset must be less than " + Geometry.STONE_DIAMETER + " either way, but was " + offset);
        }
        return solve(aim -> aim.strike(stone.x(), stone.y(), offset, speed(releaseSpeed), turn.sign()));
    }

    /** Returns the shot that raises a stone to a point. The raised stone's own curl, 0.1 m in 3 m, is ignored. */
    public static Optional<Shot> send(Stone stone, double x, double y, Turn turn) {
        requirePoint(x, y);
        return solve(aim -> aim.send(stone.x(), stone.y(), x, y, turn.sign()));
    }

    /** Returns the shot that sets a stone off towards a point when released at a speed. */
    public static Optional<Shot> drive(Stone stone, double x, double y, double releaseSpeed, Turn turn) {
        requirePoint(x, y);
        return solve(aim -> aim.drive(stone.x(), stone.y(), x, y, speed(releaseSpeed), turn.sign()));
    }

    private static Optional<Shot> solve(Predicate<Aim> method) {
        var aim = new Aim();
        return method.test(aim) ? Optional.of(Shot.of(aim.release())) : Optional.empty();
    }

    private static void requirePoint(double x, double y) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("the target must be a finite point, but was " + x + ", " + y);
        }
    }

    private static double speed(double speed) {
        if (!(speed >= 0 && speed <= Shot.MAX_SPEED)) {
            throw new IllegalArgumentException("speed must be from 0 to " + Shot.MAX_SPEED + " m/s, but was " + speed);
        }
        return speed;
    }
}
