package dev.mcts.curling.internal.physics;

/**
 * A stone on one {@link Curve}, from a launch until it stops or its spin runs out. The fields of {@link Body} show it at
 * the time last moved to, which may lie before or after the previous one.
 */
final class Glide extends Body {
    /**
     * A stone that passes a point wider than this, measured across its curve's axis, cannot touch a stone there. The
     * margin covers the curve's tilt, and the axes' error of scale at a crawl.
     */
    private static final double REACH = 1.15 * Geometry.STONE_DIAMETER;

    /** No arc of a curve strays further from its chord than this share of the chord's length. */
    static final double MAX_BULGE = 0.025;

    private static final int APEX_BISECTIONS = 12;
    private static final double TRACE_STEP = 0.05;

    private Curve curve = Curve.STRAIGHT;
    private double turn;
    private double spinAtStop;

    private double alongX;
    private double alongY;
    private double acrossX;
    private double acrossY;
    private double stopX;
    private double stopY;
    private double stopTime;
    private double endTime;

    private double startTime;
    private double startAlong;
    private double startX;
    private double startY;
    private double startVx;
    private double startVy;

    /** Starts from the body's present position, spin and velocity, whose size is {@code speed}. */
    void launch(double now, double speed) {
        startTime = now;
        startX = x;
        startY = y;
        startVx = vx;
        startVy = vy;
        double timeLeft = RemainingMotion.timeAtSpeed(speed);
        stopTime = now + timeLeft;
        endTime = stopTime;
        turn = Math.copySign(1, spin);
        curve = spin == 0 ? Curve.STRAIGHT : Curve.CURLING;
        if (spin != 0) {
            spinAtStop = Math.abs(spin) - RemainingMotion.spinLoss(timeLeft);
            if (spinAtStop < 0) {
                endTime -= Math.min(timeLeft, RemainingMotion.timeAtSpinLoss(-spinAtStop));
            }
        }

        // The axes are the rotation that takes the curve's velocity exactly to the stone's.
        curve.sample(timeLeft, this);
        double scale = 1 / (vx * vx + vy * vy);
        alongX = (startVx * vx + startVy * turn * vy) * scale;
        alongY = (startVy * vx - startVx * turn * vy) * scale;
        acrossX = -turn * alongY;
        acrossY = turn * alongX;
        startAlong = x;
        stopX = startX + x * alongX + y * acrossX;
        stopY = startY + x * alongY + y * acrossY;
    }

    /** Returns when the stone stops or its spin runs out. */
    double endTime() {
        return endTime;
    }

    /** Sets the position and the velocity. */
    void moveTo(double time) {
        curve.sample(stopTime - time, this);
        double along = x;
        double speedAlong = vx;
        x = stopX - along * alongX - y * acrossX;
        y = stopY - along * alongY - y * acrossY;
        vx = speedAlong * alongX + vy * acrossX;
        vy = speedAlong * alongY + vy * acrossY;
    }

    double spinAt(double time) {
        return curve == Curve.STRAIGHT ? 0 : turn * Math.max(0, spinAtStop + RemainingMotion.spinLoss(stopTime - time));
    }

    /** Returns a time before which the stone cannot touch one at rest at a point, or infinity if it never can. */
    double earliestTouch(double pointX, double pointY) {
        double along = (stopX - pointX) * alongX + (stopY - pointY) * alongY;
        boolean isBehind = (pointX - startX) * startVx + (pointY - startY) * startVy <= 0;
        if (isBehind || along < -REACH) {
            return Double.POSITIVE_INFINITY;
        }
        double across = (stopX - pointX) * acrossX + (stopY - pointY) * acrossY;
        double passing = along < startAlong ? along : startAlong;
        return Math.abs(across - curve.acrossAt(passing)) > REACH
                ? Double.POSITIVE_INFINITY
                : stopTime - curve.timeLeftAt(passing + REACH);
    }

    /** Moves to a time, and returns whether the stone has stayed in bounds all the way there. */
    boolean staysInUntil(double time, double maxX) {
        moveTo(time);
        if (Geometry.isOut(x, y, maxX)) {
            return false;
        }
        // Both ends are in, so the arc can have been out only where it turned back from a line.
        double bulge = MAX_BULGE * (Math.abs(x - startX) + Math.abs(y - startY));
        boolean nearSide = Math.abs(x) + bulge >= maxX || Math.abs(startX) + bulge >= maxX;
        boolean nearBack = y + bulge >= Geometry.MAX_Y || startY + bulge >= Geometry.MAX_Y;
        return !(nearSide && startVx * vx <= 0 && isOutAtApex(startVx, 0, time, maxX))
                && !(nearBack && startVy * vy <= 0 && isOutAtApex(0, startVy, time, maxX));
    }

    /** Reports the path up to a time, or until it goes out of bounds, and leaves the body as it was. */
    void trace(int slot, double until, double maxX, Tracer tracer) {
        var present = new Body();
        present.copy(this);
        int steps = (int) ((until - startTime) / TRACE_STEP) + 1;
        for (int step = 0; step <= steps; step++) {
            moveTo(Math.min(until, startTime + step * TRACE_STEP));
            tracer.pass(slot, x, y);
            if (Geometry.isOut(x, y, maxX)) {
                break;
            }
        }
        copy(present);
    }

    /** Looks at the point up to {@code time} that lies furthest in a direction, and leaves the stone at that time. */
    private boolean isOutAtApex(double directionX, double directionY, double time, double maxX) {
        double early = startTime;
        double width = time - startTime;
        for (int round = 0; round < APEX_BISECTIONS; round++) {
            width /= 2;
            moveTo(early + width);
            if (vx * directionX + vy * directionY > 0) {
                early += width;
            }
        }
        boolean out = Geometry.isOut(x, y, maxX);
        moveTo(time);
        return out;
    }
}
