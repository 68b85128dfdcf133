package dev.mcts.api;

/**
 * The outcome of one step of a {@link Pomdp}.
 *
 * @param state where the step led
 * @param observation all that the agent learns from the step; it does not see the reward unless that is part of this
 * @param reward what it paid: any finite number, and negative for a cost
 * @param <S> the state
 * @param <O> the observation
 */
public record ObservedStep<S, O>(S state, O observation, double reward) {}
