package dev.mcts.core.spi;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Independent searches, one a thread, whose answers are merged by {@code equals} on the actions. Each kind has its own
 * idea of the best action, so the searches vote, and the pooled value breaks ties. A simulation budget is split in
 * advance, which makes the result repeatable.
 */
final class MergedSearch<S, A> implements Search<S, A> {
    private final List<Search<S, A>> searches;
    private List<Allowance> parts = List.of();

    MergedSearch(List<Search<S, A>> searches) {
        this.searches = searches;
    }

    @Override
    public void start(S root, Allowance allowance) {
        parts = IntStream.range(0, searches.size())
                .mapToObj(index -> allowance.part(index, searches.size()))
                .toList();
        for (int index = 0; index < searches.size(); index++) {
            searches.get(index).start(root, parts.get(index));
        }
    }

    @Override
    public void run(Allowance allowance) {
        Crew.run(searches.size(), allowance.meter(), true, index -> {
            searches.get(index).run(parts.get(index));
            parts.get(index).release();
        });
    }

    @Override
    public Decision.Builder<A> decide() {
        List<Decision<A>> decisions =
                searches.stream().map(search -> search.decide().build()).toList();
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
                .toList();
        Decision<A> spokesman = decisions.stream()
                .filter(decision -> decision.action().equals(merged.get(0).action()))
                .findFirst()
                .orElse(decisions.get(0));
        return spokesman.toBuilder()
                .actions(merged)
                .nodes(decisions.stream().mapToLong(Decision::nodes).sum())
                .cutOffs(decisions.stream().mapToLong(Decision::cutOffs).sum());
    }

    @Override
    public void reset() {
        searches.forEach(Search::reset);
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
