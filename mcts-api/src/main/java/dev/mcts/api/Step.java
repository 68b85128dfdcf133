package dev.mcts.api;

/**
 * The outcome of one step of an {@link Mdp}.
 *
 * @param state where the step led
 * @param reward what it paid: any finite number, and negative for a cost
 * @param <S> the state
 */
public record Step<S>(S state, double reward) {}
