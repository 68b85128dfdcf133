package dev.mcts.curling;

import static java.util.Objects.requireNonNull;

import dev.mcts.curling.internal.physics.Body;
import dev.mcts.curling.internal.physics.Geometry;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A release from the origin: a velocity and a turn. Immutable. */
public final class Shot {
    /** The fastest release that can be simulated, in m/s. */
    public static final double MAX_SPEED = Body.MAX_SPEED;

    private final double vx;
    private final double vy;
    private final double speed;
    private final Turn turn;

    private Shot(double vx, double vy, Turn turn) {
        this.vx = vx + 0.0;
        this.vy = vy + 0.0;
        this.speed = Geometry.length(vx, vy);
        this.turn = turn;
    }

    /**
     * Returns the shot with this velocity, in m/s.
     *
     * @throws IllegalArgumentException if the speed is not above 0 and at most {@link #MAX_SPEED}
     */
    public static Shot of(double vx, double vy, Turn turn) {
        var shot = new Shot(vx, vy, requireNonNull(turn, "turn"));
        if (!(shot.speed > 0 && shot.speed <= MAX_SPEED)) {
            throw new IllegalArgumentException(
                    "speed must be above 0 and at most " + MAX_SPEED + " m/s, but was " + shot.speed);
        }
        return shot;
    }

    static Shot of(Body release) {
        return new Shot(release.vx, release.vy, release.spin > 0 ? Turn.CCW : Turn.CW);
    }

    /** Returns the velocity to the right, in m/s. */
    public double vx() {
        return vx;
    }

    /** Returns the velocity down the sheet, in m/s. */
    public double vy() {
        return vy;
    }

    /** Returns the size of the velocity, in m/s. */
    public double speed() {
        return speed;
    }

    /** Returns which way the stone spins. */
    public Turn turn() {
        return turn;
    }

    Body release() {
        var release = new Body();
        release.vx = vx;
        release.vy = vy;
        release.spin = turn.sign() * Body.RELEASE_SPIN;
        return release;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Shot that && vx == that.vx && vy == that.vy && turn == that.turn;
    }

    @Override
    public int hashCode() {
        return (31 * Double.hashCode(vx) + Double.hashCode(vy)) * turn.sign();
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "vx %.5f, vy %.5f, %s", vx, vy, turn.name().toLowerCase(Locale.ROOT));
    }
}
