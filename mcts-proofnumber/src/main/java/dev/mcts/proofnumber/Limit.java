package dev.mcts.proofnumber;

/** Why a search ended without an answer. */
public enum Limit {
    /** It made as many calls as the budget has simulations. */
    CALLS,
    /** The budget's time ran out. */
    TIME,
    /** The budget's condition came true. */
    CONDITION,
    /** The thread was interrupted. Its flag is still set. */
    INTERRUPT,
    /** A line grew longer than {@link ProofSearch.Builder#maxDepth}. */
    DEPTH,
    /** The tree of {@link Algorithm#PNS} filled its memory. */
    MEMORY
}
