package dev.mcts.api;

import dev.mcts.api.internal.Copies;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Makes a {@link StochasticGame} of a class that is played by changing it. Pass the live board to the planner: moves are
 * only ever made on copies, and a rollout copies once. The board needs no {@code equals}; see {@link #key}.
 *
 * @param <S> the mutable board
 * @param <A> the action, an immutable value that does not refer to the board's own objects
 */
public interface MutableStochasticGame<S, A> extends StochasticGame<S, A>, MutableStates<S> {
    /** Makes a legal move, changing the board and taking all chance from {@code rng}. */
    void play(S state, A action, UniformRandomProvider rng);

    /**
     * Makes the move on a copy.
     *
     * @throws ModelException if {@link #copy} returns null or its argument
     */
    @Override
    default S next(S state, A action, UniformRandomProvider rng) {
        S next = Copies.of(this, state);
        play(next, action, rng);
        return next;
    }
}
