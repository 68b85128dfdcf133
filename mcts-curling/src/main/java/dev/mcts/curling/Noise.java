package dev.mcts.curling;

import dev.mcts.core.spi.PortableMath;
import dev.mcts.curling.internal.physics.Body;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * How a thrower misses. The intended speed is capped, and then speed and heading each get an independent normal error.
 * The turn is exact. Immutable.
 */
public final class Noise {
    /** The thrower of Digital Curling 3: at most 4 m/s, with deviations of 0.0076 m/s and 0.0018 rad. */
    public static final Noise STANDARD = new Noise(4, 0.0076, 0.0018);

    /** A thrower who never misses, up to {@link Shot#MAX_SPEED}. */
    public static final Noise NONE = new Noise(Shot.MAX_SPEED, 0, 0);

    private static final double MAX_DEVIATION = 0.1;
    private static final double MIN_SPEED = 1e-3;

    /** Squared deviations beyond which a similarity is below 1e-8, and not worth an exponential. */
    private static final double FAR = 37;

    private final double maxSpeed;
    private final double speedDeviation;
    private final double headingDeviation;

    private Noise(double maxSpeed, double speedDeviation, double headingDeviation) {
        this.maxSpeed = maxSpeed;
        this.speedDeviation = speedDeviation;
        this.headingDeviation = headingDeviation;
    }

    /**
     * Returns a thrower.
     *
     * @param maxSpeed the cap on the intended speed, in m/s: above 0 and at most {@link Shot#MAX_SPEED}
     * @param speedDeviation in m/s, from 0 to 0.1
     * @param headingDeviation in radians, from 0 to 0.1
     * @throws IllegalArgumentException if a number is out of range
     */
    public static Noise of(double maxSpeed, double speedDeviation, double headingDeviation) {
        if (!(maxSpeed > 0 && maxSpeed <= Shot.MAX_SPEED)) {
            throw new IllegalArgumentException(
                    "maxSpeed must be above 0 and at most " + Shot.MAX_SPEED + ", but was " + maxSpeed);
        }
        return new Noise(
                maxSpeed, deviation("speedDeviation", speedDeviation), deviation("headingDeviation", headingDeviation));
    }

    private static double deviation(String name, double value) {
        if (!(value >= 0 && value <= MAX_DEVIATION)) {
            throw new IllegalArgumentException(name + " must be from 0 to " + MAX_DEVIATION + ", but was " + value);
        }
        return value;
    }

    /** Returns the cap on the intended speed, in m/s. */
    public double maxSpeed() {
        return maxSpeed;
    }

    /** Returns the standard deviation of the speed, in m/s. */
    public double speedDeviation() {
        return speedDeviation;
    }

    /** Returns the standard deviation of the heading, in radians. */
    public double headingDeviation() {
        return headingDeviation;
    }

    /** Returns the shot that comes out when {@code intended} is tried. */
    public Shot perturb(Shot intended, UniformRandomProvider rng) {
        Body release = intended.release();
        perturb(release, rng);
        return Shot.of(release);
    }

    void perturb(Body release, UniformRandomProvider rng) {
        // Marsaglia's polar method, whose two normal values are just what one shot needs.
        double u;
        double v;
        double squared;
        do {
            u = 2 * rng.nextDouble() - 1;
            v = 2 * rng.nextDouble() - 1;
            squared = u * u + v * v;
        } while (squared == 0 || squared >= 1);
        double toNormal = Math.sqrt(2 * PortableMath.log(1 / squared) / squared);

        double intended = release.speed();
        double speed = Math.min(intended, maxSpeed) + speedDeviation * u * toNormal;
        // The tangent of half the angle gives a rotation without trigonometry, whose last bits differ between JVMs.
        double half = headingDeviation * v * toNormal / 2;
        double tangent = half + half * half * half * (1.0 / 3);
        double scale = Math.max(MIN_SPEED, Math.min(speed, Shot.MAX_SPEED)) / (intended * (1 + tangent * tangent));
        double cos = (1 - tangent * tangent) * scale;
        double sin = 2 * tangent * scale;
        double vx = release.vx;
        release.vx = vx * cos - release.vy * sin;
        release.vy = vx * sin + release.vy * cos;
    }

    /**
     * Returns the density of {@code executed} when {@code intended} is tried, scaled to a peak of 1. A deviation of 0
     * counts as the standard one, so that a search still shares what it learns between close shots.
     */
    double similarity(Shot intended, Shot executed) {
        if (intended.turn() != executed.turn()) {
            return 0;
        }
        double speedError = (executed.speed() - Math.min(intended.speed(), maxSpeed))
                / (speedDeviation > 0 ? speedDeviation : STANDARD.speedDeviation);
        double forward = intended.vx() * executed.vx() + intended.vy() * executed.vy();
        if (speedError * speedError > FAR || forward <= 0) {
            return 0;
        }
        double headingError = (intended.vx() * executed.vy() - intended.vy() * executed.vx())
                / (forward * (headingDeviation > 0 ? headingDeviation : STANDARD.headingDeviation));
        double squared = speedError * speedError + headingError * headingError;
        return squared > FAR ? 0 : StrictMath.exp(-squared / 2);
    }

    /** Lowers a release to the fastest that this thrower can intend. */
    void cap(Body release) {
        double scale = Math.min(1, maxSpeed / release.speed());
        release.vx *= scale;
        release.vy *= scale;
    }

    @Override
    public String toString() {
        return "Noise[maxSpeed=" + maxSpeed + ", speedDeviation=" + speedDeviation + ", headingDeviation="
                + headingDeviation + "]";
    }
}
