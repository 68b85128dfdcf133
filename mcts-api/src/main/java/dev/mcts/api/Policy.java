package dev.mcts.api;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A quick rule for acting without search, used to play out the rest of a simulation.
 *
 * @param <S> the state
 * @param <A> the action
 */
@FunctionalInterface
public interface Policy<S, A> {
    /** Returns a legal action of a live state, taking all chance from {@code rng}. */
    A choose(S state, UniformRandomProvider rng);
}
