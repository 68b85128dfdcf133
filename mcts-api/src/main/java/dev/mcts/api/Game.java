package dev.mcts.api;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A game of turns with perfect information and no chance. Each player maximises their own payoff, so teams, repeated
 * turns and any number of players need nothing special.
 *
 * @param <S> the state, an immutable value with {@code equals} and {@code hashCode}
 * @param <A> the action, likewise
 */
public interface Game<S, A> {
    /** Returns the number of players. The default is 2. */
    default int players() {
        return 2;
    }

    /** Returns who moves in a live state, counted from 0. It may be the same player twice in a row. */
    int player(S state);

    /** Returns the legal actions of a live state: at least one, none twice, and in one order for equal states. */
    List<A> actions(S state);

    /** Returns the state after a legal action, leaving {@code state} unchanged. */
    S next(S state, A action);

    /** Returns whether the game is over. */
    boolean isTerminal(S state);

    /** Returns what a terminal state is worth to a player: any finite number, and higher is better. */
    double payoff(S state, int player);

    /** Returns a bound that no payoff is below, or negative infinity, the default, to declare none. */
    default double minPayoff() {
        return Double.NEGATIVE_INFINITY;
    }

    /**
     * Returns a bound that no payoff is above, or positive infinity, the default, to declare none. With it, one
     * winning action proves a state won; without it, every action has to be proven.
     */
    default double maxPayoff() {
        return Double.POSITIVE_INFINITY;
    }

    /**
     * Returns whether states are values, as they are by default. Return false if they have no {@code equals}, or if
     * the caller changes them between searches: planners then never compare states, and so start each search afresh.
     */
    default boolean hasValueStates() {
        return true;
    }

    /** Returns a random legal action of a live state. Override it to skip building the list. */
    default A randomAction(S state, UniformRandomProvider rng) {
        List<A> actions = actions(state);
        if (actions == null || actions.isEmpty()) {
            throw Playouts.noActions(state, actions == null);
        }
        A action = actions.get(rng.nextInt(actions.size()));
        if (action == null) {
            throw Playouts.nullAction(state);
        }
        return action;
    }

    /**
     * Plays random actions from a state and returns the last one. Override it to skip building the states between.
     * The default gives up after 10,000 actions; a result that is still live counts as cut off.
     */
    default S playout(S state, UniformRandomProvider rng) {
        S current = state;
        for (int played = 0; played < Playouts.LIMIT && !isTerminal(current); played++) {
            A action = randomAction(current, rng);
            if (action == null) {
                throw Playouts.nullRandomAction(current);
            }
            S next = next(current, action);
            if (next == null) {
                throw Playouts.nullState(current, action);
            }
            current = next;
        }
        return current;
    }
}
