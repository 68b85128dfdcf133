package dev.mcts.continuous;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Use any share of a stock that regrows by a random amount, with diminishing returns and no end. A second axis is noise
 * that changes nothing.
 *
 * @param unit the size of the unit of stock, as the coordinates show it
 * @param worth what all rewards are multiplied by
 * @param idleWidth the width of the second axis, which with 0 is as good as absent
 */
record Pasture(double unit, double worth, double idleWidth) implements ContinuousMdp<Pasture.Field, Double> {
    static final Pasture PLAIN = new Pasture(1, 1, 0);
    static final double DISCOUNT = 0.85;

    record Field(double grass, double weather) {}

    static double regrown(double left, double luck) {
        return Math.min(1, left + 1.2 * left * (1 - left) + 0.1 * luck);
    }

    @Override
    public ActionSpace<Double> actions(Field field) {
        return ActionSpace.interval(0, 1);
    }

    @Override
    public Step<Field> step(Field field, Double share, UniformRandomProvider rng) {
        double used = share * field.grass();
        Field next = new Field(regrown(field.grass() - used, rng.nextDouble()), rng.nextDouble());
        return new Step<>(next, worth * Math.sqrt(used));
    }

    @Override
    public boolean isTerminal(Field field) {
        return false;
    }

    @Override
    public double discount() {
        return DISCOUNT;
    }

    @Override
    public Box bounds() {
        return Box.of(new double[] {0, 0}, new double[] {unit, idleWidth});
    }

    @Override
    public double[] coordinates(Field field) {
        return new double[] {unit * field.grass(), idleWidth * field.weather()};
    }
}
