package dev.mcts.api;

import dev.mcts.api.internal.Contents;

/**
 * What a planner needs to know of states that change in place. Implement {@link MutableGame},
 * {@link MutableStochasticGame} or {@link MutableMdp}.
 *
 * @param <S> the mutable state
 */
public interface MutableStates<S> {
    /** Returns a state in the same position, sharing nothing with this one that playing changes. */
    S copy(S state);

    /**
     * Returns a value that is equal for two states only if they play alike from here on. Planners recognise a state by
     * it, and do not change the state while they hold its key.
     *
     * <p>The default compares all fields by reflection. Override it for speed, or to leave out a history or a cache. A
     * state that has {@code equals} and {@code hashCode} is its own key.
     */
    default Object key(S state) {
        return new Contents(state);
    }
}
