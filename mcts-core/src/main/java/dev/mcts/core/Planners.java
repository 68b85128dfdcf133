package dev.mcts.core;

import dev.mcts.core.spi.PlannerKind;

/** The kinds of planner for games and discrete problems. Those for continuous states are in {@code mcts-continuous}. */
public final class Planners {
    /**
     * Upper confidence bounds applied to trees, for an {@code Mdp}, a {@code Game} or a {@code StochasticGame}. It tells
     * states apart by {@code equals}, so where no outcome ever repeats its tree stays one step deep.
     */
    public static final PlannerKind<UctBuilder> UCT = UctBuilder::new;

    private Planners() {}
}
