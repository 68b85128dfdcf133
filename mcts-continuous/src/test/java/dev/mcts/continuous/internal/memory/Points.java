package dev.mcts.continuous.internal.memory;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** States that are their own coordinates, for tests that drive a memory by hand. Each axis runs from 0 to 2. */
public record Points(int axes) implements ContinuousMdp<double[], Integer> {
    public static final double WIDTH = 2;

    /** Returns what a memory knows of the actions from 0 up to a number. */
    public static ActionTotals estimate(Memory<double[]> memory, double[] point, int scope, int actions) {
        ActionTotals estimate = new ActionTotals();
        estimate.cover(IntStream.range(0, actions).toArray(), actions, actions);
        memory.estimate(point, scope, estimate);
        return estimate;
    }

    @Override
    public Box bounds() {
        return Box.of(
                new double[axes], DoubleStream.generate(() -> WIDTH).limit(axes).toArray());
    }

    @Override
    public double[] coordinates(double[] point) {
        return point;
    }

    @Override
    public ActionSpace<Integer> actions(double[] point) {
        return ActionSpace.range(0, 0);
    }

    @Override
    public Step<double[]> step(double[] point, Integer action, UniformRandomProvider rng) {
        return new Step<>(point, 0);
    }

    @Override
    public boolean isTerminal(double[] point) {
        return false;
    }
}
