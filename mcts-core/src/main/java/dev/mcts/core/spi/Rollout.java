package dev.mcts.core.spi;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Values the state where a simulation leaves the tree, usually by playing on from it. One thread owns each instance.
 *
 * @param <S> the state
 */
@FunctionalInterface
public interface Rollout<S> {
    /**
     * Sets each player's return from a live state on, leaving the state unchanged. A rollout that runs out of steps
     * calls {@link Returns#cutOff()}; in a game it may then leave the returns unset, and they count as the middle of
     * the payoffs.
     *
     * @param stepsLeft the most steps that the horizon and the rollout limit allow, at least 1
     * @param returns empty on entry
     */
    void run(S leaf, int stepsLeft, UniformRandomProvider rng, Returns returns);
}
