package dev.mcts.api.internal;

import dev.mcts.api.ModelException;
import dev.mcts.api.ObservedStep;
import dev.mcts.api.Pomdp;
import dev.mcts.api.WeightedPomdp;
import org.apache.commons.rng.UniformRandomProvider;

/** The checked calls of a {@link Pomdp} that beliefs and planners share. A bad answer is a {@link ModelException}. */
public final class PomdpCalls {
    private PomdpCalls() {}

    public static <S, A, O> ObservedStep<S, O> step(
            Pomdp<S, A, O> pomdp, S state, A action, UniformRandomProvider rng) {
        ObservedStep<S, O> step = pomdp.step(state, action, rng);
        if (step == null) {
            throw ModelException.of("step", "returned null.", state, action);
        } else if (step.state() == null) {
            throw ModelException.of("step", "gave a null state.", state, action);
        } else if (step.observation() == null) {
            throw ModelException.of(
                    "step", "gave a null observation.\nGive seeing nothing a value of its own.", state, action);
        } else if (!Double.isFinite(step.reward())) {
            throw ModelException.of(
                    "step", "gave the reward " + step.reward() + ", but rewards must be finite.", state, action);
        }
        return step;
    }

    public static <S, A, O> double likelihood(WeightedPomdp<S, A, O> pomdp, S state, A action, S next, O observation) {
        double likelihood = pomdp.likelihood(state, action, next, observation);
        if (!(likelihood >= 0 && Double.isFinite(likelihood))) {
            throw ModelException.of(
                    "likelihood",
                    "returned " + likelihood + ", but it must be finite and at least 0.\n"
                            + "Maybe it is a logarithm, or divides by a deviation of 0.",
                    state,
                    action,
                    next,
                    observation);
        }
        return likelihood;
    }
}
