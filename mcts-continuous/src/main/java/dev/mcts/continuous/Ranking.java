package dev.mcts.continuous;

/**
 * How WUCT and the state tree order the actions of a decision. An action that this search did not try is always valued
 * by the memory alone. Later releases may add rankings.
 */
public enum Ranking {
    /** By the average of two means: that of this search's simulations, and the memory's. Best for small budgets. */
    BLEND,
    /** By the mean of this search's simulations. */
    ROOT_MEAN,
    /** By this search's visits, and then by their mean. Best for noisy returns and many visits an action. */
    VISITS
}
