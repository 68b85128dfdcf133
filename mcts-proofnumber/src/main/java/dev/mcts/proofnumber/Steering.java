package dev.mcts.proofnumber;

/** All that differs between the depth-first algorithms: when to leave a state, and which child to enter. */
interface Steering {
    /** Returns whether new states start from the problem's estimates. */
    default boolean usesEstimates() {
        return true;
    }

    /** Replaces the least and the sum that an open frame has just computed, if the algorithm counts another way. */
    default void renumber(Frame<?> frame) {}

    /** Returns whether a frame has reached its limits. */
    boolean isExhausted(Frame<?> frame);

    /** Sets the root's limits for another round. */
    void widen(Frame<?> root);

    /** Chooses an open child of a frame that is not exhausted, and the child's limits. */
    void pick(Frame<?> frame);
}
