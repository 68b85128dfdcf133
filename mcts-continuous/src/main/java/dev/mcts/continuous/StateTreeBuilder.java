package dev.mcts.continuous;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Game;
import dev.mcts.api.Kernel;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.StochasticGame;
import dev.mcts.api.internal.Checks;
import dev.mcts.continuous.internal.fitted.FittedSettings;
import dev.mcts.continuous.internal.math.Powers;
import dev.mcts.continuous.internal.math.ReturnRange;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.continuous.internal.memory.UnitBox;
import dev.mcts.continuous.internal.statetree.BoxCells;
import dev.mcts.continuous.internal.statetree.FaceWeights;
import dev.mcts.continuous.internal.statetree.KeyedCells;
import dev.mcts.continuous.internal.statetree.Levels;
import dev.mcts.continuous.internal.statetree.TreeShape;
import dev.mcts.core.FinalChoice;
import dev.mcts.core.spi.Settings;
import dev.mcts.core.spi.Simulator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Builds the state tree, which divides states into nested cells, finer where simulations pass often.
 *
 * <p>By default the cells hold stored states. Each keeps what a few actions did from it, and its value is recomputed from
 * those outcomes, with a linear fit over the nearest stored states in between. A node is a stored state. A simulation is
 * one walk along the best actions, with a few times as many steps for new ground and for the choice at the root.
 *
 * <ul>
 *   <li>{@link #kernel} multiplies the weight of each stored state in a fit, by no less than 0.02. The default is none.
 *   <li>{@link #exploration} scales the steps spent on new ground. The default is 0.85.
 *   <li>{@link #actionWidening} says how many drawn actions a state keeps after {@code N} visits. The default is 3.
 * </ul>
 *
 * <p>The method of Katsuki Ohto's thesis, which keeps {@link #meanReturns()}, serves games and partitions.
 */
public final class StateTreeBuilder extends MemoryBuilder<StateTreeBuilder> {
    private static final double DEFAULT_EXPLORATION = 0.85;
    private static final Widening DRAWN_ACTIONS = new Widening(3, 0);

    private Levels levels = Levels.DEFAULT;
    private DoubleUnaryOperator compression = total -> Math.sqrt(total * Math.sqrt(total));
    private boolean treePerAction;
    private double priorVisits;
    private double priorValue;
    private boolean keepsMeanReturns;

    StateTreeBuilder() {
        super(1);
    }

    /**
     * Uses the method of the thesis in place of fitted values. Each return is added to every cell that holds its state,
     * and the estimate for a state pools those cells:
     *
     * <pre>
     * n(a) = sum of w(depth) * visits(cell, a)        Q(a) = sum of w(depth) * returns(cell, a) / n(a)
     * </pre>
     *
     * The counts are then scaled to a total of {@code f(sum of n(a))}, and UCB chooses. A node is a cell, and a step costs
     * {@code O((axes + actions) * log steps)}. With a {@link #kernel}, each cell borrows from those across its nearest
     * faces.
     *
     * <p>Every other setting declared in this class implies it. So do {@link #lambda}, {@link #innerExploration},
     * {@link #finalChoice}, {@link #fixedExploration}, a {@link Partition} and {@link MemorySetup#actionPrior}.
     */
    public StateTreeBuilder meanReturns() {
        keepsMeanReturns = true;
        return this;
    }

    /**
     * Sets {@code w}, the weight of a cell at each depth from 0 to 30. The default is {@code 8^depth}.
     *
     * @throws IllegalArgumentException if a weight is not from 1e-40 to 1e40
     */
    public StateTreeBuilder levelWeight(IntToDoubleFunction weight) {
        levels = levels.withWeights(requireNonNull(weight, "weight"));
        return meanReturns();
    }

    /**
     * Sets how many visits a cell at each depth from 0 to 29 needs before it gets children. The default is
     * {@code 2^depth}, and infinity ends the tree.
     *
     * @throws IllegalArgumentException if a threshold is negative or NaN
     */
    public StateTreeBuilder splitThreshold(IntToDoubleFunction threshold) {
        levels = levels.withThresholds(requireNonNull(threshold, "threshold"));
        return meanReturns();
    }

    /**
     * Sets {@code f}, which tames the counts that the level weights inflate. It maps a positive total to a finite count.
     * The default is {@code n^0.75}. Use {@code StrictMath} in it if seeded results must repeat on another JVM.
     */
    public StateTreeBuilder compression(DoubleUnaryOperator compression) {
        this.compression = requireNonNull(compression, "compression");
        return meanReturns();
    }

    /**
     * Sets whether each action has a tree of its own, so that one chosen often gets finer cells. A step then descends
     * once for each action. The default is false.
     */
    public StateTreeBuilder treePerAction(boolean treePerAction) {
        this.treePerAction = treePerAction;
        return meanReturns();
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
        return meanReturns();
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
        return meanReturns();
    }

    /**
     * Binds a problem whose cells halve its bounds.
     *
     * @throws IllegalArgumentException if two settings cannot be combined, or the kernel does not suit the axes
     */
    public <S, A> MemorySetup<S, A> problem(ContinuousMdp<S, A> mdp) {
        Simulator<S, A> simulator = Simulator.ofMdp(mdp);
        UnitBox<S> box = new UnitBox<>(mdp);
        Kernel checked = kernelFor(box);
        TreeShape shape = shape(simulator);
        return setup(
                simulator,
                compression,
                () -> {
                    FaceWeights faces = checked == null ? null : new FaceWeights(box, checked);
                    return actions -> shape.newMemory(BoxCells.over(box, faces), actions);
                },
                keepsMeanReturns || hasSettingOfReturns() ? null : fittedSettings(box, checked, simulator.discount()));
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
                () -> actions -> shape.newMemory(new KeyedCells<S>(partition::cell, maxDepth), 0),
                null);
    }

    private <S> FittedSettings<S> fittedSettings(UnitBox<S> box, @Nullable Kernel kernel, double discount) {
        Settings settings = settings();
        return new FittedSettings<>(
                box,
                discount,
                settings.horizon(discount),
                settings.reuse(),
                recedingFor(discount),
                settings.exploration().orElse(DEFAULT_EXPLORATION) / DEFAULT_EXPLORATION,
                kernel,
                actionWideningOr(DRAWN_ACTIONS),
                bytes -> nodesPerThread(settings, bytes));
    }

    private TreeShape shape(Simulator<?, ?> problem) {
        return new TreeShape(levels, treePerAction, priorVisits, priorValue, capForBytes(problem));
    }
}
