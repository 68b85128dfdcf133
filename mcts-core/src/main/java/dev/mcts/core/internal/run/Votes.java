package dev.mcts.core.internal.run;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Merges the answers of independent searches by {@code equals} on the actions. Each kind has its own idea of the best
 * action, so the searches vote, and the pooled value breaks ties.
 */
public final class Votes {
    private Votes() {}

    public static <A> Decision.Builder<A> merge(List<Decision<A>> decisions) {
        Map<A, Tally<A>> tallies = new LinkedHashMap<>();
        for (Decision<A> decision : decisions) {
            for (ActionStats<A> stats : decision.actions()) {
                tallies.computeIfAbsent(stats.action(), Tally::new).add(stats);
            }
            // A search that knows nothing picks at random, and that is no vote.
            if (!Double.isNaN(decision.value())) {
                tallies.computeIfAbsent(decision.action(), Tally::new).votes++;
            }
        }
        List<ActionStats<A>> merged = tallies.values().stream()
                .sorted(Comparator.<Tally<A>>comparingInt(tally -> -tally.votes)
                        .thenComparingDouble(tally -> -tally.value()))
                .map(Tally::stats)
                .collect(toUnmodifiableList());
        Decision<A> spokesman = decisions.stream()
                .filter(decision -> decision.action().equals(merged.get(0).action()))
                .findFirst()
                .orElse(decisions.get(0));
        return spokesman.toBuilder()
                .actions(merged)
                .nodes(decisions.stream().mapToLong(Decision::nodes).sum())
                .cutOffs(decisions.stream().mapToLong(Decision::cutOffs).sum());
    }

    private static final class Tally<A> {
        private final A action;
        private int votes;
        private long visits;
        private double weight;
        private double mean;
        private boolean proven;

        Tally(A action) {
            this.action = action;
        }

        void add(ActionStats<A> stats) {
            visits += stats.visits();
            if (proven || Double.isNaN(stats.value())) {
                return;
            }
            // A value from memory has no visits, but still counts.
            double own = (double) Math.max(1, stats.visits());
            weight += own;
            proven = stats.isProven();
            mean = proven ? stats.value() : mean + (stats.value() - mean) * (own / weight);
        }

        double value() {
            return weight == 0 ? Double.NaN : mean;
        }

        ActionStats<A> stats() {
            return proven ? ActionStats.proven(action, visits, mean) : ActionStats.of(action, visits, value());
        }
    }
}
