package dev.mcts.continuous.internal.memory;

import dev.mcts.api.ModelException;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Chooses an action below the root: compresses the estimate's counts, adds any advice, and applies UCB. */
final class Chooser<S, A> {
    private final DoubleUnaryOperator compression;
    private final @Nullable Advice<S, A> advice;
    private final Ucb ucb;
    private boolean hadEvidence;

    Chooser(DoubleUnaryOperator compression, @Nullable Advice<S, A> advice, UniformRandomProvider rng) {
        this.compression = compression;
        this.advice = advice;
        this.ucb = new Ucb(rng);
    }

    /** Returns the index of an action. {@code weight} is that of the exploration bonus, in the problem's units. */
    int choose(S state, List<A> actions, Estimate estimate, double weight) {
        double total = estimate.totalCount();
        hadEvidence = total > 0;
        double compressed = hadEvidence ? compress(total) : 0;
        if (advice != null) {
            compressed = advice.addTo(estimate, total, compressed, state, actions);
            total = compressed;
        }
        return ucb.choose(estimate, total, compressed, weight);
    }

    /** Returns the highest mean that the last choice saw, or NaN if the memory knew nothing. */
    double bestMean() {
        return hadEvidence ? ucb.bestMean() : Double.NaN;
    }

    private double compress(double total) {
        double compressed = compression.applyAsDouble(total);
        if (!(compressed >= 0 && compressed < Double.POSITIVE_INFINITY)) {
            throw ModelException.of("compression", "gave " + compressed + ", not a finite count.", total);
        }
        return compressed;
    }
}
