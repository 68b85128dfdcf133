package dev.mcts.api;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A game of turns with chance and secrets, such as most card games. Its planner is given a player's view and never the
 * state, so it cannot peek.
 *
 * @param <S> the state, an immutable value with {@code equals} and {@code hashCode}
 * @param <V> the view, likewise
 * @param <A> the action, likewise
 */
public interface HiddenGame<S, V, A> {
    /** Returns the number of players. The default is 2. */
    default int players() {
        return 2;
    }

    /** Returns a new game, dealt with the true odds. */
    S start(UniformRandomProvider rng);

    /** Returns who moves in a live state, counted from 0. It may be the same player twice in a row. */
    int player(S state);

    /** Returns the legal actions of a live state: at least one, none twice, and the same wherever the mover's view is. */
    List<A> actions(S state);

    /** Samples the state after a legal action, taking all chance from {@code rng} and leaving {@code state} as it is. */
    S next(S state, A action, UniformRandomProvider rng);

    /** Returns whether the game is over. */
    boolean isTerminal(S state);

    /** Returns what a terminal state is worth to a player: any finite number, and higher is better. */
    double payoff(S state, int player);

    /** Returns all that a player knows of a state, who they are included, and nothing that they do not know. */
    V view(S state, int player);

    /** Draws a state in which the view's player is to move and has that very view, with the odds of the deal. */
    S sample(V view, UniformRandomProvider rng);
}
