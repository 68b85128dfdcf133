package dev.mcts.core.spi;

/**
 * The rule that picks which action a simulation takes at each state of the tree. It keeps no state, since all threads
 * share it. {@code Selections} has the usual ones.
 */
@FunctionalInterface
public interface Selection {
    /**
     * Returns the index of the edge to take. Edges come in a random order, so the first may win a tie.
     *
     * @param exploration the builder's setting, or else {@link #defaultExploration()}
     */
    int select(Edges edges, double exploration);

    /** Returns the exploration where none is set. The default is the square root of 2. */
    default double defaultExploration() {
        return Math.sqrt(2);
    }

    /** Returns whether the rule reads {@link Edges#prior} or {@link Edges#stateValue}. The default is false. */
    default boolean usesPriors() {
        return false;
    }

    /** Returns whether the rule reads {@link Edges#variance}. The default is false. */
    default boolean usesVariance() {
        return false;
    }
}
