package dev.mcts.continuous.internal.kruct;

import dev.mcts.api.ModelException;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A user's model of execution noise, with its answers checked.
 *
 * @param <S> the state
 * @param <A> the action
 */
public abstract class CheckedNoise<S, A> {
    /** Creates a model. */
    protected CheckedNoise() {}

    /** Asks the user for an executed action. */
    protected abstract A draw(S state, A intended, UniformRandomProvider rng);

    /** Asks the user for a similarity. */
    protected abstract double density(S state, A intended, A executed);

    final A perturb(S state, A intended, UniformRandomProvider rng) {
        A executed = draw(state, intended, rng);
        if (executed == null) {
            throw ModelException.of("perturb", "returned null.", state, intended);
        }
        return executed;
    }

    final double similarity(S state, A intended, A executed) {
        double similarity = density(state, intended, executed);
        if (!(similarity >= 0 && similarity <= 1)) {
            throw ModelException.of(
                    "similarity",
                    "gave " + similarity + ", which is not in [0, 1].\nScale the density so that its peak is 1.",
                    state,
                    intended,
                    executed);
        }
        return similarity;
    }
}
