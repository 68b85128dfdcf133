package dev.mcts.api;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A game in which all players move at once and then see the state, such as an auction with sealed bids. It is planned for
 * one {@link Seat} at a time.
 *
 * @param <S> the state, an immutable value with {@code equals} and {@code hashCode}
 * @param <A> the action, likewise
 */
public interface SimultaneousGame<S, A> {
    /** Returns the number of players. The default is 2. */
    default int players() {
        return 2;
    }

    /** Returns a player's legal actions in a live state, none twice. A player who waits has one action. */
    List<A> actions(S state, int player);

    /**
     * Samples the state after a move, taking all chance from {@code rng} and leaving {@code state} as it is.
     *
     * @param actions one for each player, in order; the list never changes, so it may be kept
     */
    S next(S state, List<A> actions, UniformRandomProvider rng);

    /** Returns whether the game is over. */
    boolean isTerminal(S state);

    /** Returns what a terminal state is worth to a player: any finite number, and higher is better. */
    double payoff(S state, int player);
}
