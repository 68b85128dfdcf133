package dev.mcts.core.internal.part;

import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Ranking;
import dev.mcts.core.internal.walk.Scores;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Draws the answer among the unproven edges, in proportion to a power of their visits. */
public final class Temperature<S, A> implements Part<S, A> {
    private final double temperature;
    /** Drawn before the search, so that progress reports leave the generator alone. */
    private double luck;

    public Temperature(double temperature) {
        this.temperature = temperature;
    }

    @Override
    public void open(UniformRandomProvider rng) {
        luck = rng.nextDouble();
    }

    @Override
    public boolean needsOnlyFlaggedNodes() {
        return true;
    }

    @Override
    public Comparator<EdgeReport<?>> order(Comparator<EdgeReport<?>> order, List<EdgeReport<A>> edges, Scores root) {
        int drawn = draw(edges);
        return Ranking.by(edge -> edge.index() == drawn ? 1 : 0);
    }

    /** Returns the index of an edge, or -1 if none was tried. */
    private int draw(List<EdgeReport<A>> edges) {
        List<EdgeReport<A>> open = edges.stream()
                .filter(edge -> edge.verdict() == null && edge.visits() > 0)
                .toList();
        // As shares of the most visits, the powers cannot overflow.
        double most = (double) open.stream().mapToLong(EdgeReport::visits).max().orElse(1);
        double[] totals = new double[open.size() + 1];
        for (int place = 0; place < open.size(); place++) {
            double share = (double) open.get(place).visits() / most;
            totals[place + 1] = totals[place] + (share == 1 ? 1 : StrictMath.pow(share, 1 / temperature));
        }
        for (int place = 0; place < open.size(); place++) {
            if (luck * totals[open.size()] < totals[place + 1]) {
                return open.get(place).index();
            }
        }
        return -1;
    }
}
