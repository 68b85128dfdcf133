package dev.mcts.core.internal.part;

import dev.mcts.core.spi.Edges;
import dev.mcts.core.spi.Selection;

/** Gumbel search's rule below the root: take the edge whose share of the visits lags furthest behind the policy. */
public final class ImprovedPolicyRule implements Selection {
    @Override
    public int select(Edges edges, double exploration) {
        double[] policy = CompletedValues.policy(edges);
        double best = Double.NEGATIVE_INFINITY;
        int chosen = 0;
        for (int edge = 0; edge < policy.length; edge++) {
            double lag = policy[edge] - edges.visits(edge) / (1 + edges.totalVisits());
            if (lag > best) {
                best = lag;
                chosen = edge;
            }
        }
        return chosen;
    }

    @Override
    public boolean usesPriors() {
        return true;
    }
}
