package dev.mcts.api;

/**
 * An estimate of the return still to come in an {@link Mdp}, used where a simulation stops short of the end.
 *
 * @param <S> the state
 */
@FunctionalInterface
public interface Evaluator<S> {
    /** Returns the finite worth of a live state, in the units of the rewards. */
    double value(S state);
}
