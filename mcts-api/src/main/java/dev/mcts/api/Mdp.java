package dev.mcts.api;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A Markov decision process: one agent, chance, and rewards along the way. A planner maximises the expected return
 * {@code r1 + g * r2 + g^2 * r3 + ...}, where {@code g} is the discount.
 *
 * @param <S> the state, an immutable value with {@code equals} and {@code hashCode}
 * @param <A> the action, likewise
 */
public interface Mdp<S, A> {
    /** Returns the legal actions of a live state: at least one, none twice, and in one order for equal states. */
    ActionSpace<A> actions(S state);

    /** Samples one step, taking all chance from {@code rng} and leaving {@code state} unchanged. */
    Step<S> step(S state, A action, UniformRandomProvider rng);

    /** Returns whether the episode is over. A terminal state is worth 0: its reward came with the step into it. */
    boolean isTerminal(S state);

    /** Returns the weight of the next step's reward relative to this one's, in [0, 1]. The default is 1. */
    default double discount() {
        return 1;
    }
}
