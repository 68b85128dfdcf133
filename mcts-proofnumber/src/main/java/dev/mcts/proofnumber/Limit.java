package dev.mcts.proofnumber;

/** Why a search ended without an answer. */
public enum Limit {
    /** It expanded as many states as the budget has simulations. */
    SIMULATIONS,
    /** The budget's time ran out. */
    TIME,
    /** The budget's condition came true. */
    CONDITION,
    /** The thread was interrupted. Its flag is still set. */
    INTERRUPTED,
    /** A line grew longer than {@link ProofSearch.Builder#maxDepth}. */
    DEPTH,
    /** The tree of {@link Algorithm#PNS} filled its memory. */
    MEMORY
}
