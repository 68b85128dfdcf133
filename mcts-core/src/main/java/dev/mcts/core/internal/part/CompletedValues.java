package dev.mcts.core.internal.part;

import dev.mcts.core.spi.Edges;

/**
 * The improved policy of Gumbel search (Danihelka et al., 2022). An untried edge is given a mix of the state's own
 * evaluation and its tried edges, all values are stretched over [0, 1], and they count for more as visits grow.
 *
 * @param untried the value of an untried edge
 * @param lowest the lowest completed value
 * @param gain what a unit of value adds to a logit
 */
record CompletedValues(double untried, double lowest, double gain) {
    private static final double VISIT_OFFSET = 50;
    private static final double VALUE_SCALE = 0.1;

    /** Keeps an action that the prior rules out within reach of the logarithm. */
    private static final double LEAST_PRIOR = 1e-30;

    /** Values closer than this differ only by rounding, which must not be stretched. */
    private static final double LEAST_SPREAD = 1e-8;

    public static CompletedValues of(Edges edges) {
        double weight = 0;
        double weighted = 0;
        double mostVisits = 0;
        for (int edge = 0; edge < edges.size(); edge++) {
            if (!Double.isNaN(edges.value(edge))) {
                weight += prior(edges, edge);
                weighted += prior(edges, edge) * edges.value(edge);
                mostVisits = Math.max(mostVisits, edges.visits(edge));
            }
        }
        double tried = weight == 0 ? 0.5 : weighted / weight;
        double own = Double.isNaN(edges.stateValue()) ? tried : edges.stateValue();
        double untried = (own + edges.totalVisits() * tried) / (1 + edges.totalVisits());
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < edges.size(); edge++) {
            double value = Double.isNaN(edges.value(edge)) ? untried : edges.value(edge);
            lowest = Math.min(lowest, value);
            highest = Math.max(highest, value);
        }
        double gain = (VISIT_OFFSET + mostVisits) * VALUE_SCALE / Math.max(highest - lowest, LEAST_SPREAD);
        return new CompletedValues(untried, lowest, gain);
    }

    /** Returns the improved policy: for each edge a share in proportion to its prior times {@code exp(bonus)}. */
    public static double[] policy(Edges edges) {
        CompletedValues completed = of(edges);
        double largest = Double.NEGATIVE_INFINITY;
        double[] policy = new double[edges.size()];
        for (int edge = 0; edge < policy.length; edge++) {
            policy[edge] = completed.bonus(edges, edge);
            largest = Math.max(largest, policy[edge]);
        }
        double total = 0;
        for (int edge = 0; edge < policy.length; edge++) {
            policy[edge] = prior(edges, edge) * StrictMath.exp(policy[edge] - largest);
            total += policy[edge];
        }
        for (int edge = 0; edge < policy.length; edge++) {
            policy[edge] /= total;
        }
        return policy;
    }

    static double prior(Edges edges, int edge) {
        return Math.max(edges.prior(edge), LEAST_PRIOR);
    }

    /** Returns what an edge's value adds to its logit. */
    double bonus(Edges edges, int edge) {
        return ((Double.isNaN(edges.value(edge)) ? untried : edges.value(edge)) - lowest) * gain;
    }
}
