package dev.mcts.api;

/**
 * A state of a {@link SimultaneousGame}, and whose action is wanted there.
 *
 * @param state the state
 * @param player the player, counted from 0
 * @param <S> the state
 */
public record Seat<S>(S state, int player) {}
