package dev.mcts.curling.internal.physics;

import java.util.function.IntToDoubleFunction;

/**
 * The path that all free stones share.
 *
 * <p>The ice acts on a stone through its speed alone, so every path is a turned and perhaps mirrored tail of one curve:
 * {@link #CURLING} while the stone spins, and {@link #STRAIGHT} once it does not. A curve is held as the displacement
 * still to come, <em>along</em> and <em>across</em> an axis that no part of it leaves by more than {@link #TILT}. It is
 * thus also the graph of a gentle function, and one look-up tells how wide of a point a stone will pass.
 *
 * <p>Velocity is linear between rows and displacement is its exact integral, so the two never disagree.
 */
final class Curve {
    /** Half of all the turning that the fastest stone does. */
    static final double TILT = 0.225;

    /** A little more than the fastest stone travels. */
    static final double MAX_ALONG = 186;

    static final Curve CURLING = new Curve(row -> TILT - RemainingMotion.turningOfRow(row));
    static final Curve STRAIGHT = new Curve(row -> 0);

    private static final double STEP = 1.0 / RemainingMotion.STEPS_PER_SECOND;
    private static final int SAMPLES_PER_ROOT_METRE = 64;
    private static final int WIDTH = 4;

    // Each row is a displacement along and across, then a velocity along and across.
    private final double[] rows = new double[RemainingMotion.ROWS * WIDTH];

    // Indexed by the square root of the distance along, in which they are smooth right up to the stop.
    private final InterpolationTable timeByRoot;
    private final InterpolationTable acrossByRoot;

    private Curve(IntToDoubleFunction heading) {
        for (int row = 1; row < RemainingMotion.ROWS; row++) {
            int at = row * WIDTH;
            rows[at + 2] = RemainingMotion.speedOfRow(row) * StrictMath.cos(heading.applyAsDouble(row));
            rows[at + 3] = RemainingMotion.speedOfRow(row) * StrictMath.sin(heading.applyAsDouble(row));
            rows[at] = rows[at - WIDTH] + STEP * (rows[at + 2 - WIDTH] + rows[at + 2]) / 2;
            rows[at + 1] = rows[at + 1 - WIDTH] + STEP * (rows[at + 3 - WIDTH] + rows[at + 3]) / 2;
        }
        var point = new Body();
        var timeAlong = InterpolationTable.inverse(time -> sample(time, point).x, RemainingMotion.MAX_TIME);
        timeByRoot = InterpolationTable.of(
                root -> timeAlong.applyAsDouble(root * root), Math.sqrt(MAX_ALONG) + 1, SAMPLES_PER_ROOT_METRE);
        acrossByRoot = InterpolationTable.of(
                root -> sample(timeByRoot.at(root), point).y, Math.sqrt(MAX_ALONG), SAMPLES_PER_ROOT_METRE);
    }

    /** Writes the displacement left and the velocity into a body, with x along and y across, and returns it. */
    Body sample(double timeLeft, Body into) {
        double scaled = timeLeft * RemainingMotion.STEPS_PER_SECOND;
        int row = (int) scaled;
        int at = row * WIDTH;
        double fraction = scaled - row;
        double halfTime = fraction * (STEP / 2);
        into.vx = rows[at + 2] + fraction * (rows[at + 2 + WIDTH] - rows[at + 2]);
        into.vy = rows[at + 3] + fraction * (rows[at + 3 + WIDTH] - rows[at + 3]);
        into.x = rows[at] + halfTime * (rows[at + 2] + into.vx);
        into.y = rows[at + 1] + halfTime * (rows[at + 3] + into.vy);
        return into;
    }

    double timeLeftAt(double along) {
        return timeByRoot.at(along > 0 ? Math.sqrt(along) : 0);
    }

    double acrossAt(double along) {
        return acrossByRoot.at(along > 0 ? Math.sqrt(along) : 0);
    }
}
