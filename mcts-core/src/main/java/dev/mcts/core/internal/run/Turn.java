package dev.mcts.core.internal.run;

/** One use of a planner, which keeps others out until it is over. */
interface Turn {
    /** Ends this turn or waits for its end, if the next caller has a right to that, and returns whether it is over. */
    boolean giveWay();

    /** Throws what has gone wrong in this turn, if nobody has been told. */
    default void reportFailure() {}
}
