package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Randoms;
import dev.mcts.api.Step;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Land on the Moon from 50 metres with an unsteady engine. The action is the throttle for the next second, from 0 to 1,
 * and costs that much in fuel. Touching down at up to 2 metres a second pays 20, and anything faster costs twice the
 * speed. Drifting above 100 metres, or still flying after a minute, costs 30.
 */
public final class Lander implements ContinuousMdp<Lander.Flight, Double> {
    /** In metres and seconds. A positive speed is upwards. */
    public record Flight(double height, double speed, int seconds) {}

    public static final Flight START = new Flight(50, 0, 0);

    private static final ActionSpace<Double> THROTTLE = ActionSpace.interval(0, 1);
    private static final double GRAVITY = 1.6;
    private static final double FULL_THRUST = 4;
    private static final double SAFE_SPEED = 2;
    private static final double CEILING = 100;

    /** A conventional controller, which holds a rate of descent that shrinks with the height. */
    public static double autopilot(Flight flight) {
        double wantedSpeed = -1 - flight.height() / 4;
        return Math.max(0, Math.min(1, (wantedSpeed - flight.speed() + GRAVITY) / FULL_THRUST));
    }

    @Override
    public ActionSpace<Double> actions(Flight flight) {
        return THROTTLE;
    }

    @Override
    public Step<Flight> step(Flight flight, Double throttle, UniformRandomProvider rng) {
        double thrust = throttle * FULL_THRUST * Randoms.normal(rng, 1, 0.1);
        double speed = flight.speed() + thrust - GRAVITY;
        Flight next = new Flight(flight.height() + speed, speed, flight.seconds() + 1);
        return new Step<>(next, (isTerminal(next) ? outcome(next) : 0) - throttle);
    }

    @Override
    public boolean isTerminal(Flight flight) {
        return flight.height() <= 0 || flight.height() > CEILING || flight.seconds() >= 60;
    }

    @Override
    public Box bounds() {
        return Box.of(new double[] {0, -15}, new double[] {CEILING, 15});
    }

    @Override
    public double[] coordinates(Flight flight) {
        return new double[] {flight.height(), flight.speed()};
    }

    private static double outcome(Flight end) {
        if (end.height() > 0) {
            return -30;
        }
        return end.speed() >= -SAFE_SPEED ? 20 : 2 * end.speed();
    }
}
