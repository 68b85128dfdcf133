package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Drive out of a valley with an engine too weak to climb it: the car has to rock back and forth. Nothing hints at the
 * way until it first arrives, so a planner does well only if it explores and remembers.
 */
public enum MountainCar implements ContinuousMdp<MountainCar.Car, Double> {
    /** Gymnasium's {@code MountainCar-v0}: left, nothing or right, and every step costs 1. */
    DISCRETE(0.001, 0.5, 200),
    /** Gymnasium's {@code MountainCarContinuous-v0}: any push, which costs by its square, and arriving pays 100. */
    CONTINUOUS(0.0015, 0.45, 999);

    public record Car(double position, double speed, int steps) {}

    private static final ActionSpace<Double> THREE_PUSHES = ActionSpace.of(List.of(-1.0, 0.0, 1.0));
    private static final ActionSpace<Double> ANY_PUSH = ActionSpace.interval(-1, 1);
    private static final double LEFT_WALL = -1.2;
    private static final double RIGHT_WALL = 0.6;
    private static final double MAX_SPEED = 0.07;

    private final double power;
    private final double goal;
    private final int timeLimit;

    MountainCar(double power, double goal, int timeLimit) {
        this.power = power;
        this.goal = goal;
        this.timeLimit = timeLimit;
    }

    public static Car randomStart(UniformRandomProvider rng) {
        return new Car(rng.nextDouble(-0.6, -0.4), 0, 0);
    }

    /** The rule that a planner has to discover: push the way the car is already going. */
    public static double rock(Car car) {
        return car.speed() < 0 ? -1 : 1;
    }

    @Override
    public ActionSpace<Double> actions(Car car) {
        return this == DISCRETE ? THREE_PUSHES : ANY_PUSH;
    }

    @Override
    public Step<Car> step(Car car, Double push, UniformRandomProvider rng) {
        double gravity = 0.0025 * StrictMath.cos(3 * car.position());
        double speed = clamp(car.speed() + power * push - gravity, -MAX_SPEED, MAX_SPEED);
        double position = clamp(car.position() + speed, LEFT_WALL, RIGHT_WALL);
        Car next = new Car(position, position == LEFT_WALL ? Math.max(0, speed) : speed, car.steps() + 1);
        double reward = this == DISCRETE ? -1 : (hasArrived(next) ? 100 : 0) - 0.1 * push * push;
        return new Step<>(next, reward);
    }

    @Override
    public boolean isTerminal(Car car) {
        return hasArrived(car) || car.steps() >= timeLimit;
    }

    @Override
    public Box bounds() {
        return Box.of(new double[] {LEFT_WALL, -MAX_SPEED}, new double[] {RIGHT_WALL, MAX_SPEED});
    }

    @Override
    public double[] coordinates(Car car) {
        return new double[] {car.position(), car.speed()};
    }

    private boolean hasArrived(Car car) {
        return car.position() >= goal && car.speed() >= 0;
    }

    private static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }
}
