package dev.mcts.core;

import java.util.Collections;
import java.util.Map;

/**
 * The improved policy that a {@linkplain UctBuilder#gumbel Gumbel search} found at its root, for a model's priors to
 * learn from. Read it by {@code decision.detail(TrainingTarget.class)}. Immutable.
 */
public final class TrainingTarget {
    private final Map<?, Double> probabilities;

    TrainingTarget(Map<?, Double> probabilities) {
        this.probabilities = Collections.unmodifiableMap(probabilities);
    }

    /** Returns an action's probability, or 0 if it is not legal. Those of the legal actions add up to 1. */
    public double probability(Object action) {
        return probabilities.getOrDefault(action, 0.0);
    }

    @Override
    public String toString() {
        return probabilities.toString();
    }
}
