package dev.mcts.api;

/**
 * A {@link Pomdp} that can say how likely an observation is. That is needed where observations never repeat, and elsewhere
 * it makes beliefs more exact.
 *
 * @param <S> the state
 * @param <A> the action
 * @param <O> the observation
 */
public interface WeightedPomdp<S, A, O> extends Pomdp<S, A, O> {
    /**
     * Returns the chance or density of an observation, given a step from {@code state} to {@code next}: finite and at least
     * 0. A factor that depends on neither state may be left out.
     */
    double likelihood(S state, A action, S next, O observation);
}
