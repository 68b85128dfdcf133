package dev.mcts.api;

/** Why a search ended. Later releases may add reasons, so give a {@code switch} on it a default. */
public enum StopReason {
    /** The budget's simulations were all run. */
    SIMULATIONS,
    /** The budget's time ran out. */
    TIME,
    /** The budget's condition came true. */
    CONDITION,
    /** The calling thread was interrupted. */
    INTERRUPTED,
    /** A search in the background was told to stop. */
    STOPPED,
    /** The value of the state was proven. */
    SOLVED,
    /** The rest of the budget could not have changed the action. */
    DECIDED,
    /** The search has not ended: this is a progress report. */
    RUNNING
}
