package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.ModelException;
import dev.mcts.core.internal.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Picks an edge at a node: the parts edit its scores in their order, and the rule selects. */
final class EdgeSelector<S, A> {
    private final RootedTree<S, A> rooted;
    private final Backup<S, A> backup;
    private final Part<S, A>[] parts;
    private final WalkSettings settings;
    private final Scores scores;

    EdgeSelector(RootedTree<S, A> rooted, Backup<S, A> backup, Part<S, A>[] parts, WalkSettings settings) {
        this.rooted = rooted;
        this.backup = backup;
        this.parts = parts;
        this.settings = settings;
        scores = new Scores(settings.usesPriors());
    }

    int choose(int node, Path<S> path) {
        score(node, path.length());
        for (Part<S, A> part : parts) {
            part.steer(scores, path);
        }
        int index = settings.selection().select(scores, settings.exploration());
        if (index < 0 || index >= scores.size()) {
            throw new ModelException("Selection.select returned " + index + " for " + scores.size() + " edges.");
        }
        return scores.slot(index);
    }

    /** Chooses at a node that no part cares about. */
    int chooseAlone(Tree<S, A> tree, int node, Path<S> path, int player) {
        return settings.isPlainUcb1() && tree.nextBlock(node) == NONE
                ? DirectUcb1.select(tree, node, rooted.ranges().at(path.length(), player), settings.exploration())
                : choose(node, path);
    }

    /** Returns a node's scores before any steering. They are valid until this thread's next choice. */
    Scores score(int node, int depth) {
        Tree<S, A> tree = rooted.tree();
        scores.start(node, depth);
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            scores.addBlock(tree, block);
        }
        backup.score(tree, scores);
        for (int from = 0, to; from < scores.size(); from = to) {
            to = scores.endOfRun(from);
            for (Part<S, A> part : parts) {
                part.adjust(scores, from, to);
            }
        }
        scores.finish();
        return scores;
    }

    /** Returns a node's edges as the answer shows them, best first. */
    List<EdgeReport<A>> ranked(int node, int depth) {
        Tree<S, A> tree = rooted.tree();
        score(node, depth);
        List<EdgeReport<A>> reports = new ArrayList<>(scores.size());
        for (int index = 0; index < scores.size(); index++) {
            int edge = scores.slot(index);
            int visits = tree.visits(edge);
            double value = visits == 0 ? Double.NaN : backup.value(tree, scores, edge);
            EdgeReport<A> report = new EdgeReport<>(
                    index,
                    edge,
                    tree.action(edge),
                    visits,
                    value,
                    scores.range(),
                    scores.prior(index),
                    scores.value(index),
                    null);
            for (Part<S, A> part : parts) {
                report = part.report(node, report);
            }
            reports.add(report);
        }
        Comparator<EdgeReport<?>> order = backup.order(tree, scores);
        for (int part = 0; part < parts.length && depth == 0; part++) {
            order = parts[part].order(order, reports, scores);
        }
        return Ranking.rank(reports, order);
    }
}
