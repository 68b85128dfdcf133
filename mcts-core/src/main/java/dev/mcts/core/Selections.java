package dev.mcts.core;

import dev.mcts.api.internal.Checks;
import dev.mcts.core.internal.part.ImprovedPolicyRule;
import dev.mcts.core.spi.Edges;
import dev.mcts.core.spi.PortableMath;
import dev.mcts.core.spi.Selection;

/**
 * The usual selection rules. In their formulas {@code q} is an action's value scaled to [0, 1], {@code n} its
 * visits, {@code N} those of its state, and {@code c} the builder's exploration.
 */
public final class Selections {
    private static final Selection UCB1 = new Ucb1(Double.POSITIVE_INFINITY);

    private Selections() {}

    /**
     * Returns UCB1, the default of a tree: {@code q + c * sqrt(ln N / n)}, where {@code c} defaults to the square root of 2. Every
     * action is tried once before any is tried twice.
     */
    public static Selection ucb1() {
        return UCB1;
    }

    /**
     * Returns UCB1 with a fixed score for untried actions. Around 1, a good action is repeated before all the others
     * are tried, which helps where there are many.
     *
     * @throws IllegalArgumentException if the urgency is NaN or negative infinity
     */
    public static Selection ucb1(double firstPlayUrgency) {
        return new Ucb1(checkedUrgency(firstPlayUrgency));
    }

    /**
     * Returns UCB1-Tuned, which explores less where returns vary little:
     * {@code q + c * sqrt(ln N / n * min(1/4, variance + sqrt(2 ln N / n)))}, where {@code c} defaults to 1.
     */
    public static Selection ucb1Tuned() {
        return ucb1Tuned(Double.POSITIVE_INFINITY);
    }

    /**
     * Returns UCB1-Tuned with a fixed score for untried actions.
     *
     * @throws IllegalArgumentException if the urgency is NaN or negative infinity
     */
    public static Selection ucb1Tuned(double firstPlayUrgency) {
        return new Ucb1Tuned(checkedUrgency(firstPlayUrgency));
    }

    /**
     * Returns PUCT, which follows the prior {@code P}: {@code q + P * sqrt(M) / (1 + n) * (c + ln((M + 19653) / 19652))},
     * where {@code M = N + 1} and {@code c} defaults to 1.25. An untried action has its state's mean value.
     */
    public static Selection puct() {
        return puct(0);
    }

    /**
     * Returns PUCT in which an untried action has its state's mean value less a reduction, on the scale of {@code q}.
     *
     * @throws IllegalArgumentException if the reduction is not finite
     */
    public static Selection puct(double firstPlayReduction) {
        Checks.require(Double.isFinite(firstPlayReduction), "firstPlayReduction", "finite", firstPlayReduction);
        return new Puct(firstPlayReduction, 0);
    }

    /**
     * Returns the rule of full Gumbel search, which makes visits follow the priors as the values so far improve them. It
     * has no exploration constant and seldom returns to an action whose first value was bad, so it suits a model's
     * values and not random rollouts.
     */
    public static Selection improvedPolicy() {
        return new ImprovedPolicyRule();
    }

    /**
     * Returns the default of graph search: {@code q + c * sqrt(sqrt(N) / n)}, where {@code c} defaults to 0.5. Its bonus
     * falls more slowly than UCB1's, which suits values that rise as the states below are learned (Shah et al., 2020).
     * Every action is tried once before any is tried twice.
     */
    public static Selection polynomial() {
        return new Polynomial();
    }

    /** Returns a rule that is PUCT in a state whose priors differ, and the given one in any other. */
    static Selection guided(Selection unguided) {
        return new Guided(unguided);
    }

    private static double checkedUrgency(double urgency) {
        return Checks.require(
                urgency > Double.NEGATIVE_INFINITY, "firstPlayUrgency", "finite or positive infinity", urgency);
    }

    /** An edge known only through RAVE or a fraction of an imaginary visit explores as if it had one. */
    private static double atLeastOne(double visits) {
        return visits < 1 ? 1 : visits;
    }

    /** Returns the edge with the highest {@code q + spread / sqrt(n)}. */
    private static int highestBound(Edges edges, double spread, double firstPlayUrgency) {
        double best = Double.NEGATIVE_INFINITY;
        int chosen = 0;
        for (int edge = 0; edge < edges.size(); edge++) {
            double score = edges.value(edge);
            if (Double.isNaN(score)) {
                score = firstPlayUrgency;
            } else if (score + spread > best) {
                // The bonus is at most the spread, so with little exploration most edges skip the root.
                score += spread / Math.sqrt(atLeastOne(edges.visits(edge)));
            }
            if (score > best) {
                best = score;
                chosen = edge;
            }
        }
        return chosen;
    }

    private record Ucb1(double firstPlayUrgency) implements Selection {
        @Override
        public int select(Edges edges, double exploration) {
            return highestBound(
                    edges, exploration * Math.sqrt(PortableMath.log(edges.totalVisits())), firstPlayUrgency);
        }
    }

    private record Polynomial() implements Selection {
        @Override
        public int select(Edges edges, double exploration) {
            return highestBound(
                    edges, exploration * Math.sqrt(Math.sqrt(edges.totalVisits())), Double.POSITIVE_INFINITY);
        }

        @Override
        public double defaultExploration() {
            return 0.5;
        }
    }

    private record Guided(Selection unguided) implements Selection {
        /** A tenth of the weight is spread evenly, so that an action which the priors left out is tried in time. */
        private static final Selection PUCT = new Puct(0, 0.1);

        @Override
        public int select(Edges edges, double exploration) {
            for (int edge = 1; edge < edges.size(); edge++) {
                if (edges.prior(edge) != edges.prior(0)) {
                    return PUCT.select(edges, exploration);
                }
            }
            return unguided.select(edges, exploration);
        }

        @Override
        public double defaultExploration() {
            return Math.max(unguided.defaultExploration(), PUCT.defaultExploration());
        }

        @Override
        public boolean usesPriors() {
            return true;
        }
    }

    private record Ucb1Tuned(double firstPlayUrgency) implements Selection {
        @Override
        public int select(Edges edges, double exploration) {
            double log = PortableMath.log(edges.totalVisits());
            double best = Double.NEGATIVE_INFINITY;
            int chosen = 0;
            for (int edge = 0; edge < edges.size(); edge++) {
                double share = log / atLeastOne(edges.visits(edge));
                double bound = edges.variance(edge) + Math.sqrt(2 * share);
                double score = Double.isNaN(edges.value(edge))
                        ? firstPlayUrgency
                        : edges.value(edge) + exploration * Math.sqrt(share * (bound < 0.25 ? bound : 0.25));
                if (score > best) {
                    best = score;
                    chosen = edge;
                }
            }
            return chosen;
        }

        @Override
        public double defaultExploration() {
            return 1;
        }

        @Override
        public boolean usesVariance() {
            return true;
        }
    }

    private record Puct(double firstPlayReduction, double evenShare) implements Selection {
        private static final double BASE = 19_652;

        @Override
        public int select(Edges edges, double exploration) {
            double visits = edges.totalVisits() + 1;
            double spread = Math.sqrt(visits) * (exploration + PortableMath.log((visits + BASE + 1) / BASE));
            double untried = meanValue(edges) - firstPlayReduction;
            double best = Double.NEGATIVE_INFINITY;
            int chosen = 0;
            for (int edge = 0; edge < edges.size(); edge++) {
                double value = Double.isNaN(edges.value(edge)) ? untried : edges.value(edge);
                double prior = evenShare == 0
                        ? edges.prior(edge)
                        : (1 - evenShare) * edges.prior(edge) + evenShare / edges.size();
                double score = value + prior * spread / (1 + edges.visits(edge));
                if (score > best) {
                    best = score;
                    chosen = edge;
                }
            }
            return chosen;
        }

        @Override
        public double defaultExploration() {
            return 1.25;
        }

        @Override
        public boolean usesPriors() {
            return true;
        }

        /** The state's own evaluation counts as one sample. Left far below the others, it would bar every untried edge. */
        private static double meanValue(Edges edges) {
            double samples = Double.isNaN(edges.stateValue()) ? 0 : 1;
            double sum = edges.stateValue() > 1 ? 1 : edges.stateValue() > 0 ? edges.stateValue() : 0;
            for (int edge = 0; edge < edges.size(); edge++) {
                if (edges.visits(edge) > 0) {
                    samples += edges.visits(edge);
                    sum += edges.visits(edge) * edges.value(edge);
                }
            }
            return samples == 0 ? 0.5 : sum / samples;
        }
    }
}
