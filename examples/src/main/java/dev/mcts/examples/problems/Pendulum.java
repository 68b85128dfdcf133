package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Swing a pendulum upright with a motor too weak to lift it, and hold it there. Every step costs for the angle, the
 * speed and the torque. The dynamics are those of Gymnasium's {@code Pendulum-v1}.
 */
public record Pendulum(ActionSpace<Double> torques) implements ContinuousMdp<Pendulum.Swing, Double> {
    /** The angle is in radians from upright, and the speed in radians a second. */
    public record Swing(double angle, double speed, int steps) {}

    public static final Pendulum THREE_TORQUES = new Pendulum(ActionSpace.of(List.of(-2.0, 0.0, 2.0)));
    /** An interval offers its ends first. A draw would never hit 0 either, so it is named. */
    public static final Pendulum ANY_TORQUE =
            new Pendulum(ActionSpace.interval(-2, 2).including(0.0));

    private static final double SECONDS_A_STEP = 0.05;
    private static final double MAX_SPEED = 8;

    public static Swing randomStart(UniformRandomProvider rng) {
        return new Swing(rng.nextDouble(-Math.PI, Math.PI), rng.nextDouble(-1, 1), 0);
    }

    @Override
    public ActionSpace<Double> actions(Swing swing) {
        return torques;
    }

    @Override
    public Step<Swing> step(Swing swing, Double torque, UniformRandomProvider rng) {
        double cost = swing.angle() * swing.angle() + 0.1 * swing.speed() * swing.speed() + 0.001 * torque * torque;
        double acceleration = 15 * StrictMath.sin(swing.angle()) + 3 * torque;
        double speed = Math.max(-MAX_SPEED, Math.min(MAX_SPEED, swing.speed() + SECONDS_A_STEP * acceleration));
        double angle = wrapped(swing.angle() + SECONDS_A_STEP * speed);
        return new Step<>(new Swing(angle, speed, swing.steps() + 1), -cost);
    }

    @Override
    public boolean isTerminal(Swing swing) {
        return swing.steps() >= 200;
    }

    @Override
    public Box bounds() {
        return Box.of(new double[] {-Math.PI, -MAX_SPEED}, new double[] {Math.PI, MAX_SPEED});
    }

    @Override
    public double[] coordinates(Swing swing) {
        return new double[] {swing.angle(), swing.speed()};
    }

    private static double wrapped(double angle) {
        return angle >= Math.PI ? angle - 2 * Math.PI : angle < -Math.PI ? angle + 2 * Math.PI : angle;
    }
}
