package dev.mcts.continuous.internal.memory;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Chooses an action below the root: compresses the estimate's counts, adds any prior, and applies UCB. */
final class ActionSelector<S, A> {
    private final Compression compression;
    private final @Nullable PriorVisits<S, A> prior;
    private final Ucb ucb;
    private boolean hadEvidence;

    ActionSelector(Compression compression, @Nullable PriorVisits<S, A> prior, UniformRandomProvider rng) {
        this.compression = compression;
        this.prior = prior;
        this.ucb = new Ucb(rng);
    }

    /** Returns the index of an action. {@code weight} is that of the exploration bonus, in the problem's units. */
    int choose(S state, List<A> actions, ActionTotals estimate, double weight) {
        double total = estimate.totalCount();
        hadEvidence = total > 0;
        double bonus = prior == null
                ? compression.bonus(total)
                : Ucb.bonus(prior.addTo(estimate, total, compression.ratio(total), state, actions));
        return ucb.choose(estimate, weight * bonus);
    }

    boolean explored() {
        return ucb.explored();
    }

    /** Returns the highest mean that the last choice saw, or NaN if the memory knew nothing. */
    double bestMean() {
        return hadEvidence ? ucb.bestMean() : Double.NaN;
    }
}
