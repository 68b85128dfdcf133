package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.ModelException;
import dev.mcts.core.internal.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** Picks an edge at a node: the parts edit its scores in their order, and the rule selects. */
final class Chooser<S, A> {
    private final Knowledge<S, A> knowledge;
    private final Part<S, A>[] parts;
    private final Rules rules;
    private final Scores scores;

    Chooser(Knowledge<S, A> knowledge, Part<S, A>[] parts, Rules rules) {
        this.knowledge = knowledge;
        this.parts = parts;
        this.rules = rules;
        scores = new Scores(rules.usesPriors());
    }

    int choose(int node, Path<S> path) {
        Scores view = score(node, path.length());
        for (Part<S, A> part : parts) {
            part.steer(view, path);
        }
        int index = rules.selection().select(view, rules.exploration());
        if (index < 0 || index >= view.size()) {
            throw new ModelException("Selection.select returned " + index + " for " + view.size() + " edges.");
        }
        return view.slot(index);
    }

    /** Chooses at a node that no part cares about. */
    int chooseAlone(Tree<S, A> tree, int node, Path<S> path, int player) {
        return rules.isPlainUcb1() && tree.nextBlock(node) == NONE
                ? DirectUcb1.select(tree, node, knowledge.ranges().at(path.length(), player), rules.exploration())
                : choose(node, path);
    }

    /** Returns a node's scores before any steering. They are valid until this thread's next choice. */
    Scores score(int node, int depth) {
        Tree<S, A> tree = knowledge.tree();
        scores.start(node, depth, knowledge.ranges().at(depth, tree.player(node)));
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            int from = scores.size();
            scores.addBlock(tree, block);
            for (int part = 0; part < parts.length && scores.size() > from; part++) {
                parts[part].adjust(scores, from, scores.size());
            }
        }
        scores.finish();
        return scores;
    }

    List<EdgeReport<A>> report(int node, int depth) {
        Tree<S, A> tree = knowledge.tree();
        Scores view = score(node, depth);
        List<EdgeReport<A>> reports = new ArrayList<>(view.size());
        for (int index = 0; index < view.size(); index++) {
            EdgeReport<A> report = EdgeReport.of(tree, view, index);
            for (Part<S, A> part : parts) {
                report = part.report(node, report);
            }
            reports.add(report);
        }
        return reports;
    }
}
