package dev.mcts.continuous;

import java.util.List;

/**
 * What each action is thought to be worth before the state tree has evidence. To follow a policy {@code p}, write
 * {@code mean + scale * ln(p(action) / max p)}, with a scale in the units of returns.
 *
 * @param <S> the state
 * @param <A> the action
 */
@FunctionalInterface
public interface ActionPrior<S, A> {
    /**
     * Writes a finite return, for the player to move, for each action.
     *
     * @param actions the actions to choose from; do not keep the list
     * @param mean the mean return of all those actions in and near this state, or 0 if none is known
     * @param values receives the value of {@code actions.get(i)} at index {@code i}; it starts filled with the mean,
     *     and may be longer than the list
     */
    void fill(S state, List<A> actions, double mean, double[] values);
}
