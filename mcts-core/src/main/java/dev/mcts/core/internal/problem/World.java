package dev.mcts.core.internal.problem;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * From the root that a caller passes, such as a belief or a player's view, to the state that one simulation starts in.
 * All threads share it.
 *
 * @param <R> the root
 * @param <S> the state
 */
@FunctionalInterface
public interface World<R, S> {
    /** Returns a live state. All those of one root have the same mover and the same actions. */
    S sample(R root, UniformRandomProvider rng);

    /** Returns the world of a planner that sees the whole state. */
    static <S> World<S, S> observed() {
        return (root, rng) -> root;
    }
}
