package dev.mcts.api;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A game of turns with perfect information and chance, such as dice or an unsteady hand. Chance lives inside the
 * transition, and each player maximises their own expected payoff.
 *
 * @param <S> the state, an immutable value with {@code equals} and {@code hashCode}
 * @param <A> the action, likewise
 */
public interface StochasticGame<S, A> {
    /** Returns the number of players. The default is 2. */
    default int players() {
        return 2;
    }

    /** Returns who moves in a live state, counted from 0. It may be the same player twice in a row. */
    int player(S state);

    /** Returns the legal actions of a live state: at least one, none twice, and in one order for equal states. */
    ActionSpace<A> actions(S state);

    /** Samples the state after a legal action, taking all chance from {@code rng} and leaving {@code state} as it is. */
    S next(S state, A action, UniformRandomProvider rng);

    /** Returns whether the game is over. */
    boolean isTerminal(S state);

    /** Returns what a terminal state is worth to a player: any finite number, and higher is better. */
    double payoff(S state, int player);

    /** Returns a bound that no payoff is below, or negative infinity, the default, to declare none. */
    default double minPayoff() {
        return Double.NEGATIVE_INFINITY;
    }

    /** Returns a bound that no payoff is above, or positive infinity, the default, to declare none. */
    default double maxPayoff() {
        return Double.POSITIVE_INFINITY;
    }
}
