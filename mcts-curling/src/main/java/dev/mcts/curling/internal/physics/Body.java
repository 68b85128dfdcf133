package dev.mcts.curling.internal.physics;

/** A stone at one instant. */
public class Body {
    /** The size of the spin with which every stone is released. */
    public static final double RELEASE_SPIN = Math.PI / 2;

    /** The fastest release that the tables cover. */
    public static final double MAX_SPEED = 5;

    private static final double CONTACT_FRICTION = 0.2;

    public double x;
    public double y;
    public double vx;
    public double vy;

    /** Positive is anticlockwise, which curls to the left. */
    public double spin;

    public final double speed() {
        return Geometry.length(vx, vy);
    }

    final void restAt(double x, double y) {
        this.x = x;
        this.y = y;
        vx = 0;
        vy = 0;
        spin = 0;
    }

    final void copy(Body other) {
        x = other.x;
        y = other.y;
        vx = other.vx;
        vy = other.vy;
        spin = other.spin;
    }

    /** Applies the elastic impact of two equal, rough discs that touch. Does nothing if they are not approaching. */
    final void hit(Body other) {
        double scale = 1 / Geometry.length(other.x - x, other.y - y);
        double nx = (other.x - x) * scale;
        double ny = (other.y - y) * scale;
        double approach = (vx - other.vx) * nx + (vy - other.vy) * ny;
        if (approach <= 0) {
            return;
        }
        double slip = (vy - other.vy) * nx - (vx - other.vx) * ny + Geometry.STONE_RADIUS * (spin + other.spin);
        // A sixth of the slip would stop it altogether, if friction can supply that much.
        double grip = Math.copySign(Math.min(Math.abs(slip) * (1.0 / 6), CONTACT_FRICTION * approach), slip);
        double pushX = approach * nx - grip * ny;
        double pushY = approach * ny + grip * nx;
        double twist = grip * (2 / Geometry.STONE_RADIUS);
        vx -= pushX;
        vy -= pushY;
        spin -= twist;
        other.vx += pushX;
        other.vy += pushY;
        other.spin -= twist;
    }
}
