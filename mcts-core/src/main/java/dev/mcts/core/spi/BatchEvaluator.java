package dev.mcts.core.spi;

import java.util.List;

/**
 * Values many states in one call, as a neural network prefers, and may give priors for their actions. One thread owns
 * each instance.
 *
 * @param <S> the state
 * @param <A> the action
 */
@FunctionalInterface
public interface BatchEvaluator<S, A> {
    /** Gives every leaf a value for every player. The list is not empty, and is valid only during the call. */
    void evaluate(List<Leaf<S, A>> leaves);

    /**
     * A live state that waits for its evaluation. Only the library implements it.
     *
     * @param <S> the state
     * @param <A> the action
     */
    interface Leaf<S, A> {
        /** Returns the state. */
        S state();

        /** Returns who moves in it. */
        int player();

        /** Returns its actions in the problem's order, or none if its action space is not finite. */
        List<A> actions();

        /** Sets a player's finite value, in the problem's units. An {@code Mdp} has just player 0. */
        void value(int player, double value);

        /** Sets the prior weight of an action by its index, as {@link Priors.Sink#weight} does. */
        void weight(int action, double weight);
    }
}
