package dev.mcts.api;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A partially observable Markov decision process: an {@link Mdp} whose agent sees only observations. It is planned from a
 * {@link Belief}. If observations are real numbers, or otherwise hardly repeat, implement {@link WeightedPomdp}.
 *
 * @param <S> the state, an immutable value with {@code equals} and {@code hashCode}
 * @param <A> the action, likewise
 * @param <O> the observation, likewise
 */
public interface Pomdp<S, A, O> {
    /** Returns the legal actions of a live state. The agent knows them, so all live states of a belief have the same. */
    ActionSpace<A> actions(S state);

    /** Samples one step and what the agent sees of it, taking all chance from {@code rng}. */
    ObservedStep<S, O> step(S state, A action, UniformRandomProvider rng);

    /** Returns whether the episode is over. A terminal state is worth 0: its reward came with the step into it. */
    boolean isTerminal(S state);

    /** Returns the weight of the next step's reward relative to this one's, in [0, 1]. The default is 1. */
    default double discount() {
        return 1;
    }
}
