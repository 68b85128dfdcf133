package dev.mcts.continuous;

import dev.mcts.core.spi.PlannerKind;

/**
 * The kinds of planner for continuous problems. Where a step adds continuous noise, no state is reached twice and an
 * ordinary search tree stays one level deep. Each kind here is a remedy:
 *
 * <pre>{@code
 * Planner<Position, Double> planner = Mcts.builder().planner(STATE_TREE).kernel(gaussian(0.5)).build(mdp);
 * }</pre>
 */
public final class ContinuousPlanners {
    /** Shares experience through nested cells of states. The first choice, and the one for long episodes. */
    public static final PlannerKind<StateTreeBuilder> STATE_TREE = StateTreeBuilder::new;

    /** Weighs past experience by a kernel. It suits few axes and costly steps. */
    public static final PlannerKind<WuctBuilder> WUCT = WuctBuilder::new;

    /** Double progressive widening. It needs no coordinates, and shares nothing between states. */
    public static final PlannerKind<DpwBuilder> DPW = DpwBuilder::new;

    /** Kernel regression UCT, for continuous actions that are executed with an unsteady hand. */
    public static final PlannerKind<KrUctBuilder> KR_UCT = KrUctBuilder::new;

    private ContinuousPlanners() {}
}
