package dev.mcts.continuous;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Game;
import dev.mcts.api.Kernel;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.math.Powers;
import dev.mcts.continuous.internal.math.ReturnRange;
import dev.mcts.continuous.internal.memory.UnitBox;
import dev.mcts.continuous.internal.statetree.BoxCells;
import dev.mcts.continuous.internal.statetree.FaceWeights;
import dev.mcts.continuous.internal.statetree.KeyedCells;
import dev.mcts.continuous.internal.statetree.Levels;
import dev.mcts.continuous.internal.statetree.TreeShape;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.spi.Simulator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/**
 * Builds the state tree, from Katsuki Ohto's thesis. It divides states into nested cells, finer where simulations pass
 * often, and adds each return to every cell that holds its state. The estimate for a state pools those cells:
 *
 * <pre>
 * n(a) = sum of w(depth) * visits(cell, a)        Q(a) = sum of w(depth) * returns(cell, a) / n(a)
 * </pre>
 *
 * The counts are then scaled to a total of {@code f(sum of n(a))}, and UCB chooses. A step costs
 * {@code O((axes + actions) * log steps)}. A node is a cell, and at the cap the existing cells go on learning.
 *
 * <p>With a {@link #kernel}, each cell also borrows from its neighbours across the nearest faces. That helps where value
 * changes gently, and costs a little at a cliff. The default is none.
 */
public final class StateTreeBuilder extends MemoryBuilder<StateTreeBuilder> {
    private Levels levels = Levels.DEFAULT;
    private DoubleUnaryOperator compression = total -> Math.sqrt(total * Math.sqrt(total));
    private boolean treePerAction;
    private double priorVisits;
    private double priorValue;

    StateTreeBuilder() {
        super(1);
    }

    /**
     * Sets {@code w}, the weight of a cell at each depth from 0 to 30. The default is {@code 8^depth}.
     *
     * @throws IllegalArgumentException if a weight is not from 1e-40 to 1e40
     */
    public StateTreeBuilder levelWeight(IntToDoubleFunction weight) {
        levels = levels.withWeights(requireNonNull(weight, "weight"));
        return this;
    }

    /**
     * Sets how many visits a cell at each depth from 0 to 29 needs before it gets children. The default is
     * {@code 2^depth}, and infinity ends the tree.
     *
     * @throws IllegalArgumentException if a threshold is negative or NaN
     */
    public StateTreeBuilder splitThreshold(IntToDoubleFunction threshold) {
        levels = levels.withThresholds(requireNonNull(threshold, "threshold"));
        return this;
    }

    /**
     * Sets {@code f}, which tames the counts that the level weights inflate. It maps a positive total to a finite count.
     * The default is {@code n^0.75}. Use {@code StrictMath} in it if seeded results must repeat on another JVM.
     */
    public StateTreeBuilder compression(DoubleUnaryOperator compression) {
        this.compression = requireNonNull(compression, "compression");
        return this;
    }

    /**
     * Sets whether each action has a tree of its own, so that one chosen often gets finer cells. A step then descends
     * once for each action. The default is false.
     */
    public StateTreeBuilder treePerAction(boolean treePerAction) {
        this.treePerAction = treePerAction;
        return this;
    }

    /**
     * Starts every estimate from imaginary visits of one return, before compression and on the scale of the level
     * weights. No action is then untried. The default is no visits. For a value that depends on the action, see
     * {@link MemorySetup#actionPrior}.
     *
     * @throws IllegalArgumentException if {@code visits} is not from 0 to 1e40, or the value is not within 1e200 of 0
     */
    public StateTreeBuilder uniformPrior(double visits, double value) {
        Checks.between("the visits of uniformPrior", visits, 0, Levels.GREATEST_WEIGHT);
        priorValue = Checks.between(
                "the value of uniformPrior", value, -ReturnRange.GREATEST_RETURN, ReturnRange.GREATEST_RETURN);
        priorVisits = visits;
        return this;
    }

    /**
     * Uses the constants of the thesis and its author's curling program: level weights {@code (depth + 1)^4}, split
     * thresholds {@code 1.3^depth}, compression {@code n^0.4}, a fixed exploration of 1, a lambda of 1 and, for an MDP,
     * {@link FinalChoice#HIGHEST_VALUE}. Later calls override them. They need far more simulations than the defaults.
     */
    public StateTreeBuilder thesisPreset() {
        applyThesisPreset();
        levels = Levels.THESIS;
        compression = total -> Powers.pow(total, 0.4);
        return this;
    }

    /**
     * Binds a problem whose cells halve its bounds along every axis at once.
     *
     * @throws IllegalArgumentException if two settings cannot be combined, or the kernel does not suit the axes
     */
    public <S, A> MemorySetup<S, A> problem(ContinuousMdp<S, A> mdp) {
        Simulator<S, A> simulator = Simulator.ofMdp(mdp);
        UnitBox<S> box = new UnitBox<>(mdp);
        Kernel checked = kernelFor(box);
        TreeShape shape = shape(simulator);
        return setup(simulator, compression, () -> {
            FaceWeights faces = checked == null ? null : new FaceWeights(box, checked);
            return actions -> shape.newMemory(BoxCells.over(box, faces), actions);
        });
    }

    /**
     * Binds an MDP with cells of your own.
     *
     * @throws IllegalArgumentException if a kernel is set, or the partition's depth is not from 0 to 30
     */
    public <S, A> MemorySetup<S, A> problem(Mdp<S, A> mdp, Partition<? super S> partition) {
        return partitioned(Simulator.ofMdp(mdp), partition);
    }

    /**
     * Binds a game of one player, or of two whose payoffs add up to a constant, with cells of your own.
     *
     * @throws IllegalArgumentException if there are more players, a kernel is set, or the partition's depth is not from
     *     0 to 30
     */
    public <S, A> MemorySetup<S, A> problem(StochasticGame<S, A> game, Partition<? super S> partition) {
        return partitioned(Simulator.ofStochasticGame(game), partition);
    }

    /** Binds a game without chance, as {@link #problem(StochasticGame, Partition)} does. */
    public <S, A> MemorySetup<S, A> problem(Game<S, A> game, Partition<? super S> partition) {
        return partitioned(Simulator.ofGame(game), partition);
    }

    /** Short for {@code problem(mdp).build()}. */
    public <S, A> Planner<S, A> build(ContinuousMdp<S, A> mdp) {
        return problem(mdp).build();
    }

    @Override
    StateTreeBuilder self() {
        return this;
    }

    private <S, A> MemorySetup<S, A> partitioned(Simulator<S, A> simulator, Partition<? super S> partition) {
        requireNonNull(partition, "partition");
        Checks.between("the players of a state tree's game", simulator.players(), 1, 2);
        int maxDepth = Checks.between("the maxDepth of a partition", partition.maxDepth(), 0, Levels.MAX_DEPTH);
        if (hasKernel()) {
            throw new IllegalArgumentException("kernel cannot be combined with a partition, which has no distances");
        }
        TreeShape shape = shape(simulator);
        // Such problems tend to offer each state a few of many actions, so no row is laid out in advance.
        return setup(
                simulator,
                compression,
                () -> actions -> shape.newMemory(new KeyedCells<S>(partition::cell, maxDepth), 0));
    }

    private TreeShape shape(Simulator<?, ?> problem) {
        return new TreeShape(levels, treePerAction, priorVisits, priorValue, capForBytes(problem));
    }
}
