package dev.mcts.examples.problems;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Run a fuel depot. Each morning, order any amount that fits in the tank; it arrives at once. Then the day's demand is
 * sold as far as the stock goes, and what is left costs to keep. Every delivery has a fixed cost, so it pays to order
 * rarely and in bulk.
 *
 * <p>The state is just the stock. The business never ends, and the discount is what keeps its return finite.
 */
public final class Inventory implements ContinuousMdp<Double, Double> {
    static final double CAPACITY = 100;

    private static final double MAX_DEMAND = 20;
    private static final double PRICE = 5;
    private static final double UNIT_COST = 2;
    private static final double DELIVERY_COST = 30;
    private static final double KEEPING_COST = 0.1;

    /** The best policy is known to have this form: below one level, order up to another. */
    public static double reorder(double stock) {
        return stock < 8 ? 57 - stock : 0;
    }

    /** Ordering nothing is usually best. It is an end of the interval, so the planner is sure to consider it. */
    @Override
    public ActionSpace<Double> actions(Double stock) {
        return ActionSpace.interval(0, CAPACITY - stock);
    }

    @Override
    public Step<Double> step(Double stock, Double order, UniformRandomProvider rng) {
        return day(stock, order, MAX_DEMAND * rng.nextDouble());
    }

    @Override
    public boolean isTerminal(Double stock) {
        return false;
    }

    @Override
    public double discount() {
        return 0.95;
    }

    @Override
    public Box bounds() {
        return Box.of(0, CAPACITY);
    }

    @Override
    public double[] coordinates(Double stock) {
        return new double[] {stock};
    }

    static Step<Double> day(double stock, double order, double demand) {
        double available = Math.min(CAPACITY, stock + order);
        double sold = Math.min(available, demand);
        double left = available - sold;
        double bill = order > 0 ? DELIVERY_COST + UNIT_COST * order : 0;
        return new Step<>(left, PRICE * sold - bill - KEEPING_COST * left);
    }
}
