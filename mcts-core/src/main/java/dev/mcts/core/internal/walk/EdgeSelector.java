package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.util.Objects.requireNonNull;

import dev.mcts.api.ModelException;
import dev.mcts.core.internal.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Picks an edge at a node: the parts edit its scores in their order, and the rule selects. */
final class EdgeSelector<S, A> {
    private final RootedTree<S, A> rooted;
    private final Backup<S, A> backup;
    private final Part<S, A>[] parts;
    private final Part.Adjusting<S, A>[] adjusters;
    private final Part.Steering<S, A>[] steerers;
    private final WalkSettings settings;
    private final Scores scores;
    private final Shortlists shortlists = new Shortlists();
    private final boolean needsWholeRoot;

    @SuppressWarnings("unchecked") // The arrays hold only the parts.
    EdgeSelector(RootedTree<S, A> rooted, Backup<S, A> backup, Part<S, A>[] parts, WalkSettings settings) {
        this.rooted = rooted;
        this.backup = backup;
        this.parts = parts;
        adjusters = (Part.Adjusting<S, A>[])
                Arrays.stream(parts).filter(Part.Adjusting.class::isInstance).toArray(Part.Adjusting<?, ?>[]::new);
        steerers = (Part.Steering<S, A>[])
                Arrays.stream(parts).filter(Part.Steering.class::isInstance).toArray(Part.Steering<?, ?>[]::new);
        this.settings = settings;
        needsWholeRoot = Arrays.stream(parts).anyMatch(Part::needsWholeRoot);
        scores = new Scores(settings.usesPriors());
    }

    int choose(int node, Path<S> path) {
        Tree<S, A> tree = rooted.tree();
        backup.enter(tree, path);
        if (Shortlists.isWide(tree, node) && (path.length() > 0 || !needsWholeRoot)) {
            scoreShortlist(tree, node, path);
        } else {
            score(node, path.length());
        }
        for (Part.Steering<S, A> part : steerers) {
            part.steer(scores, path);
        }
        return scores.slot(select());
    }

    void forgetSlots() {
        shortlists.clear();
    }

    private int select() {
        int index = settings.selection().select(scores, settings.exploration());
        if (index < 0 || index >= scores.size()) {
            throw new ModelException("Selection.select returned " + index + " for " + scores.size() + " edges.");
        }
        return index;
    }

    private void scoreShortlist(Tree<S, A> tree, int node, Path<S> path) {
        int[] edges = shortlists.take(node);
        if (edges == null) {
            score(node, path.length());
            for (Part<S, A> part : parts) {
                part.hideUseless(scores);
            }
            shortlists.pick(scores, this::select);
            edges = requireNonNull(shortlists.take(node));
        }
        scores.start(node, path.length());
        for (int edge : edges) {
            scores.addEdges(tree, edge, 1);
        }
        scores.setTotalVisits(tree.visits(node));
        finishScores(tree);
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
            scores.addEdges(tree, block + 1, tree.count(block));
        }
        finishScores(tree);
        return scores;
    }

    private void finishScores(Tree<S, A> tree) {
        backup.score(tree, scores);
        for (int from = 0, to; from < scores.size(); from = to) {
            to = scores.endOfRun(from);
            for (Part.Adjusting<S, A> part : adjusters) {
                part.adjust(scores, from, to);
            }
        }
        scores.finish();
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
