package dev.mcts.core.internal.backup;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Path;

/**
 * Learns most steps of a {@linkplain PooledValue pooled} state in constant time, for one player. Its value and its edges' are all
 * means, so one more draw moves each by a share of one number: the reward, and what the draw has added to its outcome's total.
 * Every few visits, and after a surprise, the step is left to the full backup, which judges the state anew.
 */
final class PooledSteps {
    private static final int VISITS_PER_REVIEW = 8;
    /** A draw is a surprise if it is further from the state's value than so many times its scale. */
    private static final double MOST_SCALES = 2;
    /** Where a value shrinks so many times, as when a penalty is avoided, subtracting it would leave rounding errors. */
    private static final double LEAP = 1e6;
    /** Nothing below it overflows here. */
    private static final double LARGEST = 1e290;

    private final BellmanValues values;
    private final double discount;

    PooledSteps(BellmanValues values, double discount) {
        this.values = values;
        this.discount = discount;
    }

    /** Returns the deviation that this draw suggests, or NaN if it has left the step alone. */
    double learn(Tree<?, ?> tree, Path<?> path, int depth) {
        int node = path.node(depth);
        int edge = path.edge(depth);
        int outcome = path.outcome(depth);
        int visits = tree.visits(node) + 1;
        boolean isFirstRound = visits <= tree.count(node) && tree.visits(edge) == 0;
        if (!PooledValue.mayPool(tree, node)
                || path.isReplayed(depth)
                || (!isFirstRound && visits % VISITS_PER_REVIEW == 0)) {
            return Double.NaN;
        }
        boolean isLeaf = outcome == NONE || (depth == path.length() - 1 && path.end() != Path.End.KNOWN);
        double after = isLeaf ? path.returns().get(0) : values.valueAfter(tree, outcome, 0);
        // The outcome's earlier draws now count at its new value too.
        double revision = isLeaf ? 0 : values.draws(tree, outcome) * (after - values.value(tree, outcome, 0));
        if (Math.abs(revision) > LEAP * Math.abs(after)) {
            return Double.NaN;
        }
        double draw = path.reward(depth) + discount * (after + revision);

        double[] page = values.page(tree, node);
        boolean isValued = values.isValued(tree, node);
        if (!isValued) {
            values.inheritEstimate(tree, node, depth == 0 ? NONE : path.outcome(depth - 1));
        }
        double estimate = values.firstEstimate(tree, node, 0);
        double value = isValued ? values.value(page, node, 0) : Double.isNaN(estimate) ? draw : estimate;
        double high = isValued ? values.top(page, node) : value;
        double low = isValued ? values.spread(page, node) : value;
        double surprise = Math.abs(draw - value);
        if (!(Math.abs(draw) + Math.abs(value) < LARGEST) || (!isFirstRound && surprise > MOST_SCALES * (high - low))) {
            return Double.NaN;
        }

        if (outcome != NONE) {
            values.countDraw(tree, outcome);
        }
        if (!isLeaf) {
            values.setValue(tree, outcome, 0, after);
        }
        double ofEdge = learnEdge(tree, page, edge, outcome == NONE ? draw : path.reward(depth), draw);
        values.setValue(tree, node, 0, value + (draw - value) / (Double.isNaN(estimate) ? visits : visits + 1));
        double top = Math.max(high, ofEdge);
        double bottom = isFirstRound
                ? Math.min(low, top - BestValue.SCALE_DEVIATIONS_OF_ESTIMATES * Math.max(top - draw, surprise))
                : low + (top - high);
        values.setScale(tree, node, BestValue.isAbove(top, bottom) ? bottom : top, top);
        tree.record(node, edge, 1, 0);
        return BellmanBackup.NORMAL_RATIO * surprise;
    }

    /** Returns the edge's new value. */
    private double learnEdge(Tree<?, ?> tree, double[] page, int edge, double fixed, double draw) {
        double draws = values.countDraw(tree, edge);
        double share = 1 / draws;
        values.blendFixed(tree, edge, 0, fixed, share);
        double error = draw - values.value(page, edge, 0);
        double value = values.value(page, edge, 0) + share * error;
        values.setValue(tree, edge, 0, value);
        if (draws > 1) {
            // The mean that the error was measured from has an error of its own.
            double deviation = BellmanBackup.NORMAL_RATIO * Math.abs(error) * (1 - share / 2);
            double weight = 1 / Math.min(draws - 1, BellmanBackup.DRAWS_PER_DEVIATION);
            values.setSpread(tree, edge, BellmanValues.blend(values.spread(page, edge), deviation, weight));
        }
        return value;
    }
}
