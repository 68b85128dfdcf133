package dev.mcts.go.gtp;

import static java.util.stream.Collectors.joining;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.core.TreeView;
import dev.mcts.go.Vertex;
import java.util.List;
import java.util.StringJoiner;

/** A search so far as Leela Zero reports it, which is what GUIs read. */
final class AnalysisLine {
    private static final int CERTAIN = 10_000;

    private AnalysisLine() {}

    /**
     * Returns the visited moves on one line, best first, and others up to a least number.
     * Priors, and variations other
     * than the best, come from the decision's tree view as far as it has one.
     */
    static String format(Decision<Vertex> decision, int minMoves) {
        List<TreeView.Node> nodes = decision.detail(TreeView.class)
                .map(view -> view.root().children())
                .orElse(List.of());
        StringJoiner line = new StringJoiner(" ");
        List<ActionStats<Vertex>> moves = decision.actions();
        for (int order = 0;
                order < moves.size() && (order < minMoves || moves.get(order).visits() > 0);
                order++) {
            ActionStats<Vertex> move = moves.get(order);
            boolean isInView = order < nodes.size();
            List<?> variation = order == 0 && move.visits() > 0
                    ? decision.principalVariation()
                    : isInView ? nodes.get(order).principalVariation() : List.of(move.action());
            line.add("info move " + move.action()
                    + " visits " + move.visits()
                    + " winrate " + Math.round(CERTAIN * move.value())
                    + " prior "
                    + (isInView ? Math.round(CERTAIN * nodes.get(order).prior()) : 0)
                    + " order " + order
                    + " pv " + variation.stream().map(Object::toString).collect(joining(" ")));
        }
        return line.toString();
    }
}
