package dev.mcts.core.internal.minimax;

import dev.mcts.core.spi.Edges;
import dev.mcts.core.spi.PortableMath;
import dev.mcts.core.spi.Selection;

/**
 * UCB1 for minimax values. An edge's evaluation counts as its first visit, and a prior scales its bonus.
 *
 * <p>The bonus is small, and would never bring the search back to a sacrifice. So the edges of a node with {@code N} visits
 * also share {@code N^(3/4) / 2} evenly, however bad they look.
 *
 * @param usesPriors whether there are any
 */
public record BestFirstRule(boolean usesPriors) implements Selection {
    /** Makes the default of a tree of means the right constant here too. */
    private static final double SCALE = 0.16;
    /** So much of the weight is spread evenly, so that an action which the priors left out is tried in time. */
    private static final double EVEN_SHARE = 0.1;

    @Override
    public int select(Edges edges, double exploration) {
        double spread = SCALE * exploration * Math.sqrt(PortableMath.log(edges.totalVisits() + 2));
        double root = Math.sqrt(edges.totalVisits());
        double leastVisits = root * Math.sqrt(root) / 2 / edges.size() - 1;
        double best = Double.NEGATIVE_INFINITY;
        int starved = -1;
        int chosen = 0;
        int untried = -1;
        for (int edge = 0; edge < edges.size(); edge++) {
            double value = edges.value(edge);
            double weight = usesPriors ? EVEN_SHARE + (1 - EVEN_SHARE) * edges.prior(edge) * edges.size() : 1;
            if (Double.isNaN(value)) {
                untried = untried < 0 || edges.prior(edge) > edges.prior(untried) ? edge : untried;
            } else if (edges.visits(edge) < leastVisits) {
                starved = starved < 0 || value > edges.value(starved) ? edge : starved;
            } else if (usesPriors || value + spread > best) {
                double score = value + spread * Math.sqrt(weight / (edges.visits(edge) + 1));
                if (score > best) {
                    best = score;
                    chosen = edge;
                }
            }
        }
        return untried >= 0 ? untried : starved >= 0 ? starved : chosen;
    }
}
