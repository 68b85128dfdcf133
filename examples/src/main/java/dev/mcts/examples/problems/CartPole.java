package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Balance a pole on a cart by pushing the cart left or right. Every step pays 1, until the pole leans by 12 degrees, the
 * cart leaves the track, or 500 steps have passed. The dynamics are those of Gymnasium's {@code CartPole-v1}.
 */
public final class CartPole implements ContinuousMdp<CartPole.Cart, CartPole.Push> {
    public enum Push {
        LEFT,
        RIGHT
    }

    /** In metres, radians and seconds. */
    public record Cart(double position, double speed, double angle, double spin, int steps) {}

    private static final ActionSpace<Push> PUSHES = ActionSpace.of(List.of(Push.values()));
    private static final double SECONDS_A_STEP = 0.02;
    private static final double FORCE = 10;
    private static final double GRAVITY = 9.8;
    private static final double POLE_MASS = 0.1;
    private static final double TOTAL_MASS = 1.1;
    private static final double HALF_LENGTH = 0.5;
    private static final double MAX_POSITION = 2.4;
    private static final double MAX_ANGLE = Math.toRadians(12);

    public static Cart randomStart(UniformRandomProvider rng) {
        double[] nudges = rng.doubles(4, -0.05, 0.05).toArray();
        return new Cart(nudges[0], nudges[1], nudges[2], nudges[3], 0);
    }

    /** A conventional controller: push towards where the pole is about to lean, with an eye on the cart's drift. */
    public static Push balance(Cart cart) {
        return cart.angle() + 0.3 * cart.spin() + 0.05 * cart.speed() > 0 ? Push.RIGHT : Push.LEFT;
    }

    @Override
    public ActionSpace<Push> actions(Cart cart) {
        return PUSHES;
    }

    @Override
    public Step<Cart> step(Cart cart, Push push, UniformRandomProvider rng) {
        double sin = StrictMath.sin(cart.angle());
        double cos = StrictMath.cos(cart.angle());
        double force = push == Push.RIGHT ? FORCE : -FORCE;
        double thrust = (force + POLE_MASS * HALF_LENGTH * cart.spin() * cart.spin() * sin) / TOTAL_MASS;
        double poleAcceleration =
                (GRAVITY * sin - thrust * cos) / (HALF_LENGTH * (4.0 / 3 - POLE_MASS * cos * cos / TOTAL_MASS));
        double cartAcceleration = thrust - POLE_MASS * HALF_LENGTH * poleAcceleration * cos / TOTAL_MASS;
        Cart next = new Cart(
                cart.position() + SECONDS_A_STEP * cart.speed(),
                cart.speed() + SECONDS_A_STEP * cartAcceleration,
                cart.angle() + SECONDS_A_STEP * cart.spin(),
                cart.spin() + SECONDS_A_STEP * poleAcceleration,
                cart.steps() + 1);
        return new Step<>(next, 1);
    }

    @Override
    public boolean isTerminal(Cart cart) {
        return Math.abs(cart.position()) > MAX_POSITION || Math.abs(cart.angle()) > MAX_ANGLE || cart.steps() >= 500;
    }

    /** The speeds have no true limit. Bounds need only cover the usual range: a point outside counts as on the edge. */
    @Override
    public Box bounds() {
        return Box.of(new double[] {-MAX_POSITION, -3, -0.21, -3.5}, new double[] {MAX_POSITION, 3, 0.21, 3.5});
    }

    @Override
    public double[] coordinates(Cart cart) {
        return new double[] {cart.position(), cart.speed(), cart.angle(), cart.spin()};
    }
}
