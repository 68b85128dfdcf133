package dev.mcts.continuous;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * How an executed action strays from the intended one, for KR-UCT. The problem's own transition then executes an action
 * exactly. Threads share this object, so it keeps no mutable state.
 *
 * @param <S> the state
 * @param <A> the action
 */
public interface ActionNoise<S, A> {
    /**
     * Draws what is executed when an action is intended, taking all chance from {@code rng}. The transition must accept
     * the result, which need not be among the state's actions.
     */
    A perturb(S state, A intended, UniformRandomProvider rng);

    /**
     * Returns how likely one action is to be executed when another is intended: the density of {@link #perturb}, scaled
     * to [0, 1] so that it is 1 for equal actions. It must be symmetric in the two.
     */
    double similarity(S state, A intended, A executed);
}
