package dev.mcts.api;

/**
 * An estimate of the final payoffs of a game, used where a simulation stops short of the end.
 *
 * @param <S> the state
 */
@FunctionalInterface
public interface GameEvaluator<S> {
    /** Returns the finite worth of a live state to a player, in the units of the payoffs. */
    double value(S state, int player);
}
