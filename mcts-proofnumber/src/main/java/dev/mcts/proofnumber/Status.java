package dev.mcts.proofnumber;

/** What is known about a state of an {@link AndOrProblem}. */
public enum Status {
    /** The prover reaches the goal, whatever the refuter does. */
    PROVEN,
    /** The refuter keeps the prover from the goal. */
    DISPROVEN,
    /** Neither is known. */
    OPEN
}
