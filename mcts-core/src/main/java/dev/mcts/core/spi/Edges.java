package dev.mcts.core.spi;

/**
 * What a {@link Selection} sees of a state's actions, valid only during the call. Values are for the player to move,
 * scaled so that the worst return known is 0 and the best 1; with Bellman backups, the
 * worst and the best action of this state. Imaginary visits, RAVE, simulations in flight and proofs
 * are already mixed in, so any rule works with any of them. Only the library implements it.
 */
public interface Edges {
    /** Returns the number of edges, at least 1. */
    int size();

    /** Returns an edge's visits, {@code n}. They may be a fraction, and 0 where only RAVE knows the edge. */
    double visits(int edge);

    /** Returns the state's visits, {@code N}. */
    double totalVisits();

    /** Returns an edge's mean value, {@code q}, or NaN if it is untried. */
    double value(int edge);

    /** Returns the variance of an edge's values, if the rule {@linkplain Selection#usesVariance asked} for it. */
    double variance(int edge);

    /** Returns an edge's share of the prior weight, if the rule {@linkplain Selection#usesPriors asked} for it. */
    double prior(int edge);

    /**
     * Returns the state's own evaluation, or NaN if it has none or the rule did not ask for priors. In an {@code Mdp} it
     * may lie outside [0, 1].
     */
    double stateValue();

    /** Returns the difference between values of 0 and 1 in the problem's units, or 0 while all returns are equal. */
    double span();
}
