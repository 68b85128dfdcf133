package dev.mcts.curling.internal.physics;

import static dev.mcts.curling.internal.physics.Curve.CURLING;
import static dev.mcts.curling.internal.physics.Geometry.STONE_DIAMETER;

/**
 * Finds the release that takes a stone to a target, ignoring all other stones.
 *
 * <p>A shot is a chord of {@link Curve#CURLING}: fix one end by its speed, slide the other until the chord is as long as
 * the target is far, and turn the curve until the chord points at it. Each method leaves its answer in
 * {@link #release()}, or returns false if there is none. A turn is +1 for anticlockwise and -1 for clockwise.
 */
public final class Aim {
    /** Each round gains two digits. */
    private static final int CHORD_ROUNDS = 2;

    private static final int IMPACT_ROUNDS = 4;
    private static final double MAX_RAISING_SPEED = 2.5;

    private final Body release = new Body();
    private final Body arrival = new Body();
    private final Body struck = new Body();
    private double releaseTimeLeft;
    private double arrivalTimeLeft;

    public Body release() {
        return release;
    }

    /** Stops at a point. */
    public boolean draw(double x, double y, int turn) {
        return arrive(x, y, 0, turn);
    }

    /** Passes a point at a speed. */
    public boolean arrive(double x, double y, double arrivalSpeed, int turn) {
        arrivalTimeLeft = RemainingMotion.timeAtSpeed(arrivalSpeed);
        CURLING.sample(arrivalTimeLeft, arrival);
        double distance = Geometry.length(x, y);
        if (!(distance > 0 && arrival.x + distance < Curve.MAX_ALONG)) {
            return false;
        }
        releaseTimeLeft = CURLING.timeLeftAt(otherEnd(arrival, distance));
        CURLING.sample(releaseTimeLeft, release);
        return pointAt(x, y, turn);
    }

    /** Passes a point, released at a speed. */
    public boolean through(double x, double y, double releaseSpeed, int turn) {
        releaseTimeLeft = RemainingMotion.timeAtSpeed(releaseSpeed);
        CURLING.sample(releaseTimeLeft, release);
        double distance = Geometry.length(x, y);
        double along = otherEnd(release, -distance);
        if (!(distance > 0 && along >= 0)) {
            return false;
        }
        arrivalTimeLeft = CURLING.timeLeftAt(along);
        CURLING.sample(arrivalTimeLeft, arrival);
        return pointAt(x, y, turn);
    }

    /** Hits a stone, passing its centre {@code offset} to the right. */
    public boolean strike(double x, double y, double offset, double releaseSpeed, int turn) {
        if (!through(x, y - STONE_DIAMETER, releaseSpeed, turn)) {
            return false;
        }
        double scale = 1 / arrival.speed();
        double cos = arrival.vx * scale;
        double sin = arrival.vy * scale;
        double ahead = Math.sqrt(STONE_DIAMETER * STONE_DIAMETER - offset * offset);
        return through(x - ahead * cos + offset * sin, y - ahead * sin - offset * cos, releaseSpeed, turn);
    }

    /** Hits a stone just hard enough that it would stop at a goal if it ran straight. */
    public boolean send(double x, double y, double goalX, double goalY, int turn) {
        double distance = Geometry.length(goalX - x, goalY - y);
        return distance < Curve.MAX_ALONG
                && propel(
                        x,
                        y,
                        goalX,
                        goalY,
                        Curve.STRAIGHT.sample(Curve.STRAIGHT.timeLeftAt(distance), struck).vx,
                        true,
                        turn);
    }

    /** Hits a stone so that it sets off towards a goal. */
    public boolean drive(double x, double y, double goalX, double goalY, double releaseSpeed, int turn) {
        return propel(x, y, goalX, goalY, releaseSpeed, false, turn);
    }

    /** Tries an impact and corrects for its error. The speed is the struck stone's if raising, and else the release's. */
    private boolean propel(double x, double y, double goalX, double goalY, double speed, boolean raising, int turn) {
        double distance = Geometry.length(goalX - x, goalY - y);
        double wantedX = (goalX - x) / distance;
        double wantedY = (goalY - y) / distance;
        double normalX = wantedX;
        double normalY = wantedY;
        double arrivalSpeed = speed;
        for (int round = 0; round < IMPACT_ROUNDS; round++) {
            arrivalSpeed = Math.min(arrivalSpeed, MAX_RAISING_SPEED);
            double touchX = x - STONE_DIAMETER * normalX;
            double touchY = y - STONE_DIAMETER * normalY;
            if (!(raising ? arrive(touchX, touchY, arrivalSpeed, turn) : through(touchX, touchY, speed, turn))) {
                return false;
            }
            arrival.spin = release.spin
                    - turn * (RemainingMotion.spinLoss(releaseTimeLeft) - RemainingMotion.spinLoss(arrivalTimeLeft));
            struck.restAt(x, y);
            arrival.hit(struck);
            double struckSpeed = struck.speed();
            if (struckSpeed == 0) {
                return false;
            }
            double cos = (struck.vx * wantedX + struck.vy * wantedY) / struckSpeed;
            double sin = (struck.vx * wantedY - struck.vy * wantedX) / struckSpeed;
            double turnedX = normalX * cos - normalY * sin;
            normalY = normalX * sin + normalY * cos;
            normalX = turnedX;
            arrivalSpeed *= speed / struckSpeed;
        }
        return true;
    }

    /** Returns how far along the curve lies the point at a distance before {@code end}, or after it if negative. */
    private static double otherEnd(Body end, double distance) {
        double along = end.x + distance;
        for (int round = 0; round < CHORD_ROUNDS; round++) {
            double across = CURLING.acrossAt(along) - end.y;
            along = end.x + Math.copySign(Math.sqrt(distance * distance - across * across), distance);
        }
        return along;
    }

    /** Takes both ends of the chord from the curve's axes to the sheet's. */
    private boolean pointAt(double x, double y, int turn) {
        double along = release.x - arrival.x;
        double across = turn * (release.y - arrival.y);
        double scale = 1 / Math.sqrt((along * along + across * across) * (x * x + y * y));
        double cos = (x * along + y * across) * scale;
        double sin = (y * along - x * across) * scale;
        place(release, 0, 0, cos, sin, turn);
        place(arrival, x, y, cos, sin, turn);
        release.spin = turn * Body.RELEASE_SPIN;
        return release.vx * release.vx + release.vy * release.vy <= Body.MAX_SPEED * Body.MAX_SPEED;
    }

    private static void place(Body body, double x, double y, double cos, double sin, int turn) {
        double along = body.vx;
        double across = turn * body.vy;
        body.x = x;
        body.y = y;
        body.vx = along * cos - across * sin;
        body.vy = along * sin + across * cos;
    }
}
