package dev.mcts.continuous.internal.widening;

import dev.mcts.api.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** An action in a DPW tree, with the distinct outcomes that it has had. */
final class DpwEdge<S, A> {
    private static final int MOST_OUTCOMES_SCANNED = 8;

    final A action;
    /** Its place among the listed actions, or -1 if it was sampled. */
    final int listedAt;

    long visits;
    double sum;

    private final List<DpwNode<S, A>> outcomes = new ArrayList<>(1);
    private @Nullable Map<Step<S>, DpwNode<S, A>> index;
    private long draws;

    DpwEdge(A action, int listedAt) {
        this.action = action;
        this.listedAt = listedAt;
    }

    double mean() {
        return sum / (double) visits;
    }

    List<DpwNode<S, A>> outcomes() {
        return outcomes;
    }

    /** Counts one more draw of a stored outcome and returns it, or returns null if none is equal. */
    @Nullable
    DpwNode<S, A> merge(S state, double reward) {
        DpwNode<S, A> equal = index != null ? index.get(new Step<>(state, reward)) : scan(state, reward);
        if (equal != null) {
            equal.multiplicity++;
            draws++;
        }
        return equal;
    }

    void store(DpwNode<S, A> outcome) {
        outcomes.add(outcome);
        draws++;
        if (index == null && outcomes.size() > MOST_OUTCOMES_SCANNED) {
            index = new HashMap<>();
        }
        if (index != null) {
            for (DpwNode<S, A> unindexed : outcomes.subList(index.size(), outcomes.size())) {
                index.put(new Step<>(unindexed.state, unindexed.reward), unindexed);
            }
        }
    }

    /** Picks a stored outcome in proportion to its multiplicity. */
    DpwNode<S, A> replay(UniformRandomProvider rng) {
        if (draws == outcomes.size()) {
            return outcomes.get(rng.nextInt(outcomes.size()));
        }
        long ticket = rng.nextLong(draws);
        int at = 0;
        while (ticket >= outcomes.get(at).multiplicity) {
            ticket -= outcomes.get(at++).multiplicity;
        }
        return outcomes.get(at);
    }

    private @Nullable DpwNode<S, A> scan(S state, double reward) {
        for (DpwNode<S, A> outcome : outcomes) {
            if (outcome.reward == reward && outcome.state.equals(state)) {
                return outcome;
            }
        }
        return null;
    }
}
