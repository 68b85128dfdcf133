package dev.mcts.core;

import dev.mcts.core.spi.Edges;
import dev.mcts.core.spi.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A selection rule that keeps a copy of everything the engine shows it. */
record WatchedRule(Selection rule, List<Seen> seen) implements Selection {
    WatchedRule(Selection rule) {
        this(rule, new ArrayList<>());
    }

    Seen last() {
        return seen.get(seen.size() - 1);
    }

    @Override
    public int select(Edges edges, double exploration) {
        seen.add(new Seen(
                copy(edges, edges::visits),
                copy(edges, edges::value),
                copy(edges, edges::variance),
                copy(edges, edges::prior),
                edges.stateValue()));
        return rule.select(edges, exploration);
    }

    @Override
    public double defaultExploration() {
        return rule.defaultExploration();
    }

    @Override
    public boolean usesPriors() {
        return rule.usesPriors();
    }

    @Override
    public boolean usesVariance() {
        return rule.usesVariance();
    }

    private static double[] copy(Edges edges, IntToDoubleFunction column) {
        return IntStream.range(0, edges.size()).mapToDouble(column).toArray();
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Seen(double[] counts, double[] values, double[] variances, double[] priors, double stateValue)
            implements Edges {
        @Override
        public double span() {
            return 1;
        }

        @Override
        public int size() {
            return counts.length;
        }

        @Override
        public double visits(int edge) {
            return counts[edge];
        }

        @Override
        public double totalVisits() {
            return Arrays.stream(counts).sum();
        }

        @Override
        public double value(int edge) {
            return values[edge];
        }

        @Override
        public double variance(int edge) {
            return variances[edge];
        }

        @Override
        public double prior(int edge) {
            return priors[edge];
        }
    }
}
