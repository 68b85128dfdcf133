package dev.mcts.go;

import dev.mcts.core.spi.Edges;
import dev.mcts.core.spi.Selection;

/**
 * Picks the highest {@code q + c * sqrt((P + floor) / n)}. Imaginary games alone are not enough for learned priors: RAVE
 * soon has hundreds of samples of every move and drowns them, while this bonus fades only with the move's own visits.
 */
final class ProgressiveBias implements Selection {
    /** Lets a move that strong players avoid, such as a throw-in, get its turn when all others fail. */
    private static final double FLOOR = 0.0015;

    @Override
    public int select(Edges edges, double exploration) {
        double best = Double.NEGATIVE_INFINITY;
        int chosen = 0;
        for (int edge = 0; edge < edges.size(); edge++) {
            double value = edges.value(edge);
            if (Double.isNaN(value)) {
                return edge;
            }
            double visits = edges.visits(edge) < 1 ? 1 : edges.visits(edge);
            double weight = exploration * exploration * (edges.prior(edge) + FLOOR);
            double gap = best - value;
            // Comparing squares spares the root for all but the few edges that take the lead.
            if (weight > gap * Math.abs(gap) * visits) {
                best = value + Math.sqrt(weight / visits);
                chosen = edge;
            }
        }
        return chosen;
    }

    @Override
    public double defaultExploration() {
        return 0.7;
    }

    @Override
    public boolean usesPriors() {
        return true;
    }
}
