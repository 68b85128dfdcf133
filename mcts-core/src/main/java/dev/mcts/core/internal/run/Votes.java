package dev.mcts.core.internal.run;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Merges the answers of the threads' searches by {@code equals} on the actions. Each kind has its own idea of the best
 * action, so the searches vote, and the voters' pooled value breaks ties.
 */
public final class Votes {
    private Votes() {}

    /** Returns the joint answer. {@code hasVote} takes the index of a search. */
    public static <A> Decision.Builder<A> merge(List<Decision<A>> decisions, IntPredicate hasVote) {
        Map<A, Tally<A>> tallies = new LinkedHashMap<>();
        for (Decision<A> voter : voters(decisions, hasVote)) {
            for (ActionStats<A> stats : voter.actions()) {
                tallies.computeIfAbsent(stats.action(), Tally::new).addOpinion(stats, voter);
            }
        }
        for (Decision<A> decision : decisions) {
            for (ActionStats<A> stats : decision.actions()) {
                tallies.computeIfAbsent(stats.action(), Tally::new).addFacts(stats);
            }
        }
        List<ActionStats<A>> merged = tallies.values().stream()
                .sorted(Comparator.<Tally<A>>comparingInt(tally -> -tally.votes)
                        .thenComparingDouble(tally -> -tally.mean))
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

    /** A search that knows nothing picks at random, and one whose thread was held up may do little better. */
    private static <A> List<Decision<A>> voters(List<Decision<A>> decisions, IntPredicate hasVote) {
        List<Decision<A>> informed = IntStream.range(0, decisions.size())
                .filter(hasVote)
                .mapToObj(decisions::get)
                .filter(decision -> !Double.isNaN(decision.value()))
                .collect(toUnmodifiableList());
        long most = informed.stream().mapToLong(Votes::visits).max().orElse(0);
        return informed.stream()
                .filter(decision -> 2 * visits(decision) >= most
                        || decision.actions().get(0).isProven())
                .collect(toUnmodifiableList());
    }

    private static long visits(Decision<?> decision) {
        return decision.actions().stream().mapToLong(ActionStats::visits).sum();
    }

    private static final class Tally<A> {
        private final A action;
        private int votes;
        private long visits;
        private double weight;
        private double mean = Double.NaN;
        private boolean proven;

        Tally(A action) {
            this.action = action;
        }

        void addOpinion(ActionStats<A> stats, Decision<A> voter) {
            votes += action.equals(voter.action()) ? 1 : 0;
            if (!Double.isNaN(stats.value())) {
                // A value from memory has no visits, but still counts.
                double own = (double) Math.max(1, stats.visits());
                weight += own;
                mean = weight == own ? stats.value() : mean + (stats.value() - mean) * (own / weight);
            }
        }

        /** Takes the visits, a proof, and the value of an action that no voter has valued. */
        void addFacts(ActionStats<A> stats) {
            visits += stats.visits();
            proven |= stats.isProven();
            mean = stats.isProven() || Double.isNaN(mean) ? stats.value() : mean;
        }

        ActionStats<A> stats() {
            return proven ? ActionStats.proven(action, visits, mean) : ActionStats.of(action, visits, mean);
        }
    }
}
