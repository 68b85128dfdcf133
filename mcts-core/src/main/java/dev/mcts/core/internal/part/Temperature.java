package dev.mcts.core.internal.part;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Ranking;
import dev.mcts.core.internal.walk.Scores;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    public Comparator<EdgeReport<?>> order(Comparator<EdgeReport<?>> order, List<EdgeReport<A>> edges, Scores root) {
        int drawn = draw(edges);
        return Ranking.by(edge -> edge.index() == drawn ? 1 : 0);
    }

    /** Had the draw fallen on an edge that a proof beats, the answer would have been the best proof. */
    @Override
    public void decide(Decision.Builder<A> decision, List<EdgeReport<A>> ranked, Scores root) {
        List<EdgeReport<A>> open = open(ranked);
        double[] weights = weights(open);
        Optional<EdgeReport<A>> proof =
                ranked.stream().filter(edge -> edge.verdict() != null).findFirst();
        Map<A, Double> answers = new HashMap<>();
        for (int place = 0; place < open.size(); place++) {
            EdgeReport<A> drawn = open.get(place);
            EdgeReport<A> answer = proof.map(best -> Ranking.rank(List.of(drawn, best), Ranking.byVisits())
                            .get(0))
                    .orElse(drawn);
            answers.merge(answer.action(), weights[place], Double::sum);
        }
        if (answers.getOrDefault(ranked.get(0).action(), 0.0) > 0) {
            decision.probabilities(action -> answers.getOrDefault(action, 0.0));
        }
    }

    private List<EdgeReport<A>> open(List<EdgeReport<A>> edges) {
        return edges.stream()
                .filter(edge -> edge.verdict() == null && edge.visits() > 0)
                .collect(toUnmodifiableList());
    }

    /** As shares of the most visits, the powers cannot overflow. */
    private double[] weights(List<EdgeReport<A>> open) {
        double most = (double) open.stream().mapToLong(EdgeReport::visits).max().orElse(1);
        return open.stream()
                .mapToDouble(edge -> (double) edge.visits() / most)
                .map(share -> share == 1 ? 1 : StrictMath.pow(share, 1 / temperature))
                .toArray();
    }

    /** Returns the index of an edge, or -1 if none was tried. */
    private int draw(List<EdgeReport<A>> edges) {
        List<EdgeReport<A>> open = open(edges);
        double[] weights = weights(open);
        double[] totals = new double[open.size() + 1];
        for (int place = 0; place < open.size(); place++) {
            totals[place + 1] = totals[place] + weights[place];
        }
        for (int place = 0; place < open.size(); place++) {
            if (luck * totals[open.size()] < totals[place + 1]) {
                return open.get(place).index();
            }
        }
        return -1;
    }
}
