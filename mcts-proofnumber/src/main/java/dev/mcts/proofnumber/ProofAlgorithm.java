package dev.mcts.proofnumber;

/** One algorithm, bound to a {@link Graph}. */
interface ProofAlgorithm<S> {
    /**
     * Searches from a state that is not yet solved and returns its {@link Entry}, which is open only if the tracker has
     * stopped. Results that hold on every path are left in the table.
     */
    long run(S root, BudgetTracker tracker);
}
