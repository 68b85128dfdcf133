package dev.mcts.continuous.internal.memory;

import dev.mcts.api.Box;
import java.util.Optional;

/**
 * Past returns, arranged so that they say something about a state never seen before. Actions are the dense ids of an
 * {@link ActionCatalog}.
 *
 * <p>On its way forward a simulation calls {@link #estimate} and then {@link #mark} at each step. On its way back it
 * calls {@link #record} for each marked step, so no statistic changes while it is still choosing.
 *
 * @param <S> the state
 */
public interface Memory<S> {
    /**
     * Fills in a weighted count and sum of returns for each action of the estimate. Changes no statistic.
     *
     * @param scope a number of at least 0; different scopes share nothing
     */
    void estimate(S state, int scope, ActionTotals estimate);

    /** Notes that this step of the running simulation takes an action in the state last estimated. */
    void mark(int step, int action);

    /** Adds the return that followed a marked step. */
    void record(int step, int action, double value);

    /** Returns how many nodes are held, in the unit of {@code maxNodes}. */
    int size();

    /** Returns the finest region that the last estimate drew on, if this memory has regions. */
    default Optional<Box> region() {
        return Optional.empty();
    }
}
