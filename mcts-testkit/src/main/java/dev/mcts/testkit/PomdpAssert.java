package dev.mcts.testkit;

import dev.mcts.api.Pomdp;
import dev.mcts.api.WeightedPomdp;
import dev.mcts.testkit.internal.CheckedPomdp;

/**
 * The laws of a {@link Pomdp}: those of {@link ProblemAssert}, and these.
 *
 * <ul>
 *   <li>The discount is in [0, 1].
 *   <li>One seed repeats an observation, by {@code equals} and {@code hashCode}.
 *   <li>Live successors with one observation have the same actions.
 *   <li>In a {@link WeightedPomdp}, what was observed has a positive, finite likelihood, and observations that repeat do so
 *       in proportion to their likelihoods.
 * </ul>
 *
 * @param <S> the state
 */
public final class PomdpAssert<S> extends ProblemAssert<PomdpAssert<S>, S> {
    <A, O> PomdpAssert(Pomdp<S, A, O> pomdp) {
        super(pomdp, PomdpAssert.class, options -> new CheckedPomdp<>(pomdp, options));
    }
}
