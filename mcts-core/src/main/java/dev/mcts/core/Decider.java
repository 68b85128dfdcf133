package dev.mcts.core;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.part.CompletedValues;
import dev.mcts.core.internal.part.GumbelRoot;
import dev.mcts.core.internal.walk.Answer;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Knowledge;
import dev.mcts.core.internal.walk.Scores;
import dev.mcts.core.internal.walk.Walker;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Decision} off the tree, by the final choice that was set. */
final class Decider<S, A> {
    private final Knowledge<S, A> knowledge;
    private final Walker<S, A> walker;
    private final UctOptions options;
    private final @Nullable GumbelRoot<S, A> gumbelRoot;
    private final TreeCopier<S, A> copier;

    /** Drawn before the search, so that progress reports leave the generator alone. */
    private double luck;

    Decider(
            Knowledge<S, A> knowledge,
            Walker<S, A> walker,
            UctOptions options,
            @Nullable GumbelRoot<S, A> gumbelRoot,
            TreeCopier<S, A> copier) {
        this.knowledge = knowledge;
        this.walker = walker;
        this.options = options;
        this.gumbelRoot = gumbelRoot;
        this.copier = copier;
    }

    void begin(UniformRandomProvider rng) {
        luck = options.temperature() > 0 ? rng.nextDouble() : 0;
    }

    /** Returns the root's edges, best first. */
    List<EdgeReport<A>> ranked() {
        List<EdgeReport<A>> edges = walker.report(knowledge.tree().root(), 0);
        return Answer.rank(edges, order(edges));
    }

    Decision.Builder<A> decide() {
        List<EdgeReport<A>> ranked = ranked();
        List<EdgeReport<A>> line = Answer.line(knowledge.tree(), walker, ranked.get(0));
        Decision.Builder<A> decision = Decision.builder(
                        ranked.stream().map(EdgeReport::stats).toList())
                .principalVariation(line.stream().map(EdgeReport::action).toList())
                .nodes(knowledge.tree().size());
        if (gumbelRoot != null) {
            decision.detail(trainingTarget(ranked));
        }
        if (options.treeView() > 0) {
            decision.detail(copier.copy(ranked));
        }
        return decision;
    }

    private Comparator<EdgeReport<?>> order(List<EdgeReport<A>> edges) {
        if (gumbelRoot != null) {
            return gumbelRoot.order(walker.rootScores());
        } else if (options.temperature() > 0) {
            int drawn = draw(edges);
            return Answer.by(edge -> edge.index() == drawn ? 1 : 0);
        }
        return switch (options.finalChoice()) {
            case MOST_VISITS -> Answer.byVisits();
            case HIGHEST_VALUE -> Answer.by(EdgeReport::value);
            case LOWER_BOUND -> Answer.by(edge -> edge.scaledValue() - 1 / Math.sqrt((double) edge.visits()));
        };
    }

    /** Returns the index of an unproven edge, drawn by the temperature, or -1 if none was tried. */
    private int draw(List<EdgeReport<A>> edges) {
        List<EdgeReport<A>> open = edges.stream()
                .filter(edge -> edge.verdict() == null && edge.visits() > 0)
                .toList();
        // As shares of the most visits, the powers cannot overflow.
        double most = (double) open.stream().mapToLong(EdgeReport::visits).max().orElse(1);
        double[] totals = new double[open.size() + 1];
        for (int place = 0; place < open.size(); place++) {
            double share = (double) open.get(place).visits() / most;
            totals[place + 1] = totals[place] + (share == 1 ? 1 : StrictMath.pow(share, 1 / options.temperature()));
        }
        for (int place = 0; place < open.size(); place++) {
            if (luck * totals[open.size()] < totals[place + 1]) {
                return open.get(place).index();
            }
        }
        return -1;
    }

    private TrainingTarget trainingTarget(List<EdgeReport<A>> ranked) {
        Scores root = walker.rootScores();
        for (EdgeReport<A> edge : ranked) {
            if (edge.verdict() != null) {
                root.setValue(edge.index(), edge.scaledValue());
            }
        }
        double[] policy = CompletedValues.policy(root);
        Map<A, Double> probabilities = new LinkedHashMap<>();
        ranked.forEach(edge -> probabilities.put(edge.action(), policy[edge.index()]));
        return new TrainingTarget(probabilities);
    }
}
