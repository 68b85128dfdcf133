package dev.mcts.api;

import dev.mcts.api.internal.Copies;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Makes an {@link Mdp} of a class that is played by changing it. Pass the live state to the planner: steps are only ever
 * taken on copies, and a rollout copies once. The state needs no {@code equals}; see {@link #key}.
 *
 * @param <S> the mutable state
 * @param <A> the action, an immutable value that does not refer to the state's own objects
 */
public interface MutableMdp<S, A> extends Mdp<S, A>, MutableStates<S> {
    /** Samples one step, changing the state and taking all chance from {@code rng}, and returns its reward. */
    double play(S state, A action, UniformRandomProvider rng);

    /**
     * Takes the step on a copy.
     *
     * @throws ModelException if {@link #copy} returns null or its argument
     */
    @Override
    default Step<S> step(S state, A action, UniformRandomProvider rng) {
        S next = Copies.of(this, state);
        return new Step<>(next, play(next, action, rng));
    }
}
