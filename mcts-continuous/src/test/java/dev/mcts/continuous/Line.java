package dev.mcts.continuous;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/** A problem on the unit interval that a test describes in a line or two. It ends after {@code length} steps. */
class Line<A> implements ContinuousMdp<Line.Spot, A> {
    static final int ENDLESS = -1;
    static final Spot START = new Spot(0.5, 0);

    record Spot(double x, int time) {
        Step<Spot> stay(double reward) {
            return moveTo(x, reward);
        }

        Step<Spot> moveTo(double next, double reward) {
            return new Step<>(new Spot(next, time + 1), reward);
        }
    }

    interface Dynamics<A> {
        Step<Spot> step(Spot spot, A action, UniformRandomProvider rng);
    }

    private final int length;
    private final Function<Spot, ActionSpace<A>> actions;
    private final Dynamics<A> dynamics;

    Line(int length, Function<Spot, ActionSpace<A>> actions, Dynamics<A> dynamics) {
        this.length = length;
        this.actions = actions;
        this.dynamics = dynamics;
    }

    static <A> Line<A> of(int length, List<A> actions, Dynamics<A> dynamics) {
        ActionSpace<A> space = ActionSpace.of(actions);
        return new Line<>(length, spot -> space, dynamics);
    }

    /** One action that pays the same at every step. */
    static Line<String> chain(int length, double reward) {
        return of(length, List.of("on"), (spot, action, rng) -> spot.stay(reward));
    }

    /** A random walk whose steps pay the square of the position, so that going right is best. */
    static Line<Integer> walk(int length, double unit) {
        return of(length, List.of(-1, 0, 1), (spot, action, rng) -> {
            double next = Math.max(0, Math.min(1, spot.x() + 0.2 * action + rng.nextDouble(-0.05, 0.05)));
            return spot.moveTo(next, unit * next * next);
        });
    }

    @Override
    public ActionSpace<A> actions(Spot spot) {
        return actions.apply(spot);
    }

    @Override
    public Step<Spot> step(Spot spot, A action, UniformRandomProvider rng) {
        return dynamics.step(spot, action, rng);
    }

    @Override
    public boolean isTerminal(Spot spot) {
        return spot.time() == length;
    }

    @Override
    public Box bounds() {
        return Box.of(0, 1);
    }

    @Override
    public double[] coordinates(Spot spot) {
        return new double[] {spot.x()};
    }

    @Override
    public int stage(Spot spot) {
        return length == ENDLESS ? 0 : spot.time();
    }
}
