package dev.mcts.core.internal.hidden;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.ModelException;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Backup;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Ranking;
import dev.mcts.core.internal.walk.Scores;
import java.util.Comparator;

/**
 * Values a history by its edges, weighted by the squares of their visits. That forgets the cost of exploring sooner than a
 * mean does, and believes a lucky edge less than a maximum would.
 *
 * <p>An edge's sum holds its rewards, its leaves' returns, and each child's value times that child's visits. A backup hands
 * up the change in that product, so it reads no other child, and one that is recycled leaves its share behind. All threads
 * share one instance, and take turns to back up.
 */
final class HistoryBackup<S, A> implements Backup<S, A> {
    /** Values are stored times this, so that no sum of finite returns overflows. */
    private static final double SHRINK = 0x1p-32;

    // What a node keeps: its value, its mean baseline, and the statistics of its returns.
    private static final int VALUE = 0;
    private static final int BASELINE = 1;
    private static final int MEAN = 2;
    private static final int DEVIATION = 3;
    private static final int LOW = 4;
    private static final int HIGH = 5;
    private static final int WIDTH = 6;

    /** The value of a node with more edges is not computed at every visit. */
    private static final int EDGES_PER_VISIT = 64;

    private final Column<double[]> column;
    private final double discount;
    private final IdleActions<?, A> idle;

    HistoryBackup(Layout layout, double discount, IdleActions<?, A> idle) {
        column = layout.add(double[]::new, WIDTH, Double.BYTES);
        this.discount = discount;
        this.idle = idle;
    }

    /** Takes the baseline that a simulation has had deducted at a node, for reported values to add back. */
    void seeBaseline(Tree<S, A> tree, int node, double baseline) {
        double[] page = tree.page(column, node);
        page[at(node) + BASELINE] += (baseline * SHRINK - page[at(node) + BASELINE]) / (tree.visits(node) + 1.0);
    }

    @Override
    public synchronized void record(Tree<S, A> tree, Path<S> path) {
        double sample = path.returns().get(0) * SHRINK;
        double change = sample;
        for (int depth = path.length() - 1; depth >= 0; depth--) {
            int node = path.node(depth);
            double reward = path.reward(depth) * SHRINK;
            sample = reward + discount * sample;
            if (!Double.isFinite(sample / SHRINK)) {
                throw new ModelException("The rewards of step after " + tree.action(path.edge(depth)) + " add up to "
                        + sample / SHRINK + ".\nScale them down, so that every return is finite.");
            }
            tree.record(node, path.edge(depth), 1, reward + discount * change);
            double[] page = tree.page(column, node);
            int visits = tree.visits(node);
            seeReturn(page, at(node), visits, sample);
            double before = page[at(node) + VALUE];
            if (visits == 1 || visits % (1 + tree.edges(node) / EDGES_PER_VISIT) == 0) {
                page[at(node) + VALUE] = weightedValue(tree, node);
            }
            change = before + visits * (page[at(node) + VALUE] - before);
        }
    }

    /** The best edge scores 1, and the unit is the deviation of the returns plus a share of their range that fades. */
    @Override
    public void score(Tree<S, A> tree, Scores scores) {
        double[] page = tree.page(column, scores.node());
        int at = at(scores.node());
        double range = page[at + HIGH] - page[at + LOW];
        double unit = page[at + DEVIATION] + range / Math.sqrt(Math.max(1, scores.totalVisits()));
        double owed = scores.depth() == 0 ? owedVisits(scores.totalVisits(), tree.edges(scores.node())) : 0;
        for (int edge = 0; edge < scores.size(); edge++) {
            double value = scores.visits(edge) == 0 ? Double.NaN : scores.value(edge) / scores.visits(edge);
            scores.setValue(edge, value);
        }
        if (scores.depth() == 0 && !idle.isEmpty()) {
            valueIdleActions(tree, scores, page[at + BASELINE]);
        }
        double best = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < scores.size(); edge++) {
            best = scores.value(edge) > best ? scores.value(edge) : best;
        }
        for (int edge = 0; edge < scores.size(); edge++) {
            double gap = best - scores.value(edge);
            boolean isOwed = scores.visits(edge) == 0 || scores.visits(edge) < owed;
            scores.setValue(edge, isOwed ? Double.NaN : unit > 0 ? 1 - gap / unit : 1);
        }
    }

    private void valueIdleActions(Tree<S, A> tree, Scores scores, double baseline) {
        for (int edge = 0; edge < scores.size(); edge++) {
            double forEver = idle.returnOf(tree.action(scores.slot(edge))) * SHRINK - baseline;
            if (Double.isFinite(forEver)) {
                scores.setValue(edge, forEver);
            }
        }
    }

    /**
     * Returns the visits that each action of the root gets, whatever it seems to be worth. Gathering information looks poor
     * until the tree has found out how to use it, and beside a safe action, whose returns do not vary, no bonus would help.
     */
    private static double owedVisits(double visits, int edges) {
        return Math.floor(Math.min(2 * Math.sqrt(visits), visits / (4 * edges)));
    }

    @Override
    public double value(Tree<S, A> tree, Scores scores, int edge) {
        double baseline = tree.page(column, scores.node())[at(scores.node()) + BASELINE];
        double forEver = scores.depth() == 0 ? idle.returnOf(tree.action(edge)) : Double.NaN;
        return Double.isFinite(forEver) ? forEver : (tree.sum(edge) / tree.visits(edge) + baseline) / SHRINK;
    }

    @Override
    public Comparator<EdgeReport<?>> order(Tree<S, A> tree, Scores scores) {
        return Ranking.byVisits();
    }

    private static void seeReturn(double[] page, int at, int visits, double sample) {
        page[at + LOW] = visits == 1 ? sample : Math.min(page[at + LOW], sample);
        page[at + HIGH] = visits == 1 ? sample : Math.max(page[at + HIGH], sample);
        double error = sample - page[at + MEAN];
        page[at + MEAN] += error / visits;
        double range = page[at + HIGH] - page[at + LOW];
        if (range > 0) {
            // In units of the range, the squares stay within a double.
            double known = page[at + DEVIATION] / range;
            double own = error / range;
            page[at + DEVIATION] = range * Math.sqrt((1 - 1.0 / visits) * (known * known + own * own / visits));
        }
    }

    private static double weightedValue(Tree<?, ?> tree, int node) {
        double share = 1.0 / tree.visits(node);
        double sum = 0;
        double weight = 0;
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                double own = tree.visits(edge) * share;
                sum += own * tree.sum(edge);
                weight += own * tree.visits(edge);
            }
        }
        return sum / weight;
    }

    private static int at(int node) {
        return WIDTH * Tree.offset(node);
    }
}
