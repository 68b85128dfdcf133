package dev.mcts.continuous;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Kernel;
import dev.mcts.api.Planner;
import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.memory.UnitBox;
import dev.mcts.continuous.internal.wuct.Bins;
import dev.mcts.continuous.internal.wuct.KernelWeights;
import dev.mcts.continuous.internal.wuct.WeightedMemory;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.spi.Simulator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntUnaryOperator;

/**
 * Builds kernel-weighted UCT. It keeps records of the returns of each action, and weighs them by their distance from the
 * state at hand. Going through an action's records oldest first:
 *
 * <pre>
 * k = kernel(offset * (1 + n)^shrinking)        n += k * count        r += k * returns
 * </pre>
 *
 * UCB then uses {@code n} and the mean {@code r / n}. A step reads every record of its stage, so with many axes, where
 * bins are seldom shared, use the state tree. A node is a record, and at the cap a return that needs a new one is
 * dropped.
 *
 * <p>The default {@link #kernel} is a Gaussian whose bandwidth is a tenth of each axis. Over bins its weights are
 * rounded by up to 2%, and it ends at four bandwidths wherever nearer records weigh 1 or more.
 */
public final class WuctBuilder extends MemoryBuilder<WuctBuilder> {
    private int bins = 32;
    private double shrinking = 0.5;

    WuctBuilder() {
        super(0.5);
    }

    /**
     * Cuts each axis into equal bins, and keeps one record for each action and bin, so that the cost of a step stops
     * growing. The default is 32.
     *
     * @throws IllegalArgumentException if {@code perAxis} is not from 1 to 65,536
     */
    public WuctBuilder bins(int perAxis) {
        bins = Checks.between("bins", perAxis, 1, Bins.MAX_PER_AXIS);
        return this;
    }

    /** Keeps every return as a record of its own, instead of in {@link #bins}. Then n simulations cost O(n^2). */
    public WuctBuilder exact() {
        bins = WeightedMemory.EXACT;
        return this;
    }

    /**
     * Sets how fast the kernel narrows as evidence gathers, so that old records reach far and new ones count only
     * nearby. With 0 its width is fixed. The default is 0.5.
     *
     * @throws IllegalArgumentException if {@code exponent} is not in [0, 1]
     */
    public WuctBuilder shrinking(double exponent) {
        shrinking = Checks.fraction("shrinking", exponent);
        return this;
    }

    /**
     * Uses the form in Katsuki Ohto's thesis: {@link #exact}, a fixed exploration of 1 at and below the root, a lambda of
     * 1 and {@link FinalChoice#HIGHEST_VALUE}. Later calls override them. The kernel stays as it is.
     */
    public WuctBuilder thesisPreset() {
        applyThesisPreset();
        return exact();
    }

    /**
     * Binds a problem.
     *
     * @throws IllegalArgumentException if two settings cannot be combined, or the kernel does not suit the axes
     */
    public <S, A> MemorySetup<S, A> problem(ContinuousMdp<S, A> mdp) {
        Simulator<S, A> simulator = Simulator.ofMdp(mdp);
        UnitBox<S> box = new UnitBox<>(mdp);
        Kernel checked = kernelFor(box);
        int perAxis = bins;
        double exponent = shrinking;
        IntUnaryOperator capForBytes = capForBytes(simulator);
        return setup(
                simulator,
                DoubleUnaryOperator.identity(),
                () -> {
                    KernelWeights closeness = checked != null
                            ? KernelWeights.of(checked, box, exponent)
                            : perAxis == WeightedMemory.EXACT
                                    ? KernelWeights.gaussian(exponent)
                                    : KernelWeights.roughGaussian(exponent);
                    return actions -> new WeightedMemory<>(box, closeness, perAxis, capForBytes);
                },
                null);
    }

    /** Short for {@code problem(mdp).build()}. */
    public <S, A> Planner<S, A> build(ContinuousMdp<S, A> mdp) {
        return problem(mdp).build();
    }

    @Override
    WuctBuilder self() {
        return this;
    }
}
