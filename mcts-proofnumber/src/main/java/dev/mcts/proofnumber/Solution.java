package dev.mcts.proofnumber;

import java.util.Optional;

/**
 * The answer of a {@link GameSolver}, for the player to move.
 *
 * @param <A> the action
 */
public final class Solution<A> {
    private final Outcome outcome;
    private final boolean mayWin;
    private final Optional<A> action;
    private final SearchStats stats;

    Solution(Outcome outcome, boolean mayWin, Optional<A> action, SearchStats stats) {
        this.outcome = outcome;
        this.mayWin = mayWin;
        this.action = action;
        this.stats = stats;
    }

    /** Returns the value of the state, or {@code UNKNOWN} if the search reached a limit first. */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns false once a win is ruled out. With an {@code UNKNOWN} outcome, that leaves a draw or a loss. */
    public boolean mayWin() {
        return mayWin;
    }

    /** Returns an action that keeps a win or a draw, and nothing for any other outcome. */
    public Optional<A> action() {
        return action;
    }

    /** Returns what the search cost. */
    public SearchStats stats() {
        return stats;
    }

    @Override
    public String toString() {
        String value = outcome == Outcome.UNKNOWN && !mayWin ? "DRAW or LOSS" : outcome.toString();
        return value + action.map(keeping -> " by " + keeping).orElse("") + " (" + stats + ")";
    }
}
