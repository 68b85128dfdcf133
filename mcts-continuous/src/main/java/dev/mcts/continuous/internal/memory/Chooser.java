package dev.mcts.continuous.internal.memory;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Chooses an action below the root: compresses the estimate's counts, adds any advice, and applies UCB. */
final class Chooser<S, A> {
    private final Compression compression;
    private final @Nullable Advice<S, A> advice;
    private final Ucb ucb;
    private boolean hadEvidence;

    Chooser(Compression compression, @Nullable Advice<S, A> advice, UniformRandomProvider rng) {
        this.compression = compression;
        this.advice = advice;
        this.ucb = new Ucb(rng);
    }

    /** Returns the index of an action. {@code weight} is that of the exploration bonus, in the problem's units. */
    int choose(S state, List<A> actions, Estimate estimate, double weight) {
        double total = estimate.totalCount();
        hadEvidence = total > 0;
        double bonus = advice == null
                ? compression.bonus(total)
                : Ucb.bonus(advice.addTo(estimate, total, compression.ratio(total), state, actions));
        return ucb.choose(estimate, weight * bonus);
    }

    /** Returns the highest mean that the last choice saw, or NaN if the memory knew nothing. */
    double bestMean() {
        return hadEvidence ? ucb.bestMean() : Double.NaN;
    }
}
