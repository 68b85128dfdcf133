package dev.mcts.core.spi;

import dev.mcts.api.Decision;

/**
 * The algorithm of a kind of planner. For each search the planner calls {@link #start}, then {@link #run} and
 * {@link #decide} once, or several times if it reports progress. Calls never overlap, but need not come from one thread. After the problem has thrown, the
 * next {@code start} must still work.
 *
 * @param <S> the state
 * @param <A> the action
 */
public interface Search<S, A> {
    /**
     * Moves to a live state, keeping what is known of it if {@link Settings#reuse()} allows.
     *
     * @param allowance the one that {@code run} will get, so that the budget can be read beforehand
     */
    void start(S root, Allowance allowance);

    /** Runs simulations while {@link Allowance#tryBegin()} says so. Returning sooner ends the search. */
    void run(Allowance allowance);

    /**
     * Returns the answer so far, to which the planner adds the simulations, the seed and the reason for stopping. It
     * must not draw from the search's generator, or asking for progress would change the result.
     */
    Decision.Builder<A> decide();

    /**
     * Returns whether this search's choice counts where each thread has a search and their answers are merged. Its visits
     * count in any case. It is asked after {@link #decide}, and must be true on at least one thread.
     */
    default boolean hasVote() {
        return true;
    }

    /** Hears of an action that was played since the last search. It matters only where states cannot be compared. */
    default void played(A action) {}

    /** Forgets everything learned. */
    void reset();
}
