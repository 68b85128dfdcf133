package dev.mcts.core.internal.backup;

import dev.mcts.core.internal.tree.Tree;

/**
 * Values a young state by the mean of all its draws, where states hardly repeat. There most states rest on a rollout or two, and
 * one that took its best edge sooner than they do would look better just for having been searched more. Most steps are made in such
 * states, and this costs less than {@link BestValue} does.
 */
public final class PooledValue {
    /** From so many visits on, a state is no longer young. */
    public static final int YOUNG_VISITS = 128;

    /** Nor is one pooled whose edges differ by more deviations of one draw, as by a penalty, or whose first estimate is twice as far off. */
    private static final double MOST_DEVIATIONS = 3;
    /** Keeps a sum over all the visits finite. */
    private static final double SHRINK = 0x1p-10;

    private final BellmanValues values;

    PooledValue(BellmanValues values) {
        this.values = values;
    }

    /** A node is flagged once its edges have differed too much. Where there is chance, no solver needs that flag. */
    static boolean mayPool(Tree<?, ?> tree, int node) {
        return tree.visits(node) < YOUNG_VISITS && !tree.isFlagged(node) && tree.nextBlock(node) == Tree.NONE;
    }

    /** Returns the deviation of one draw of the state's value, or NaN if the state is not one to pool. */
    double update(Tree<?, ?> tree, int node, int taken) {
        if (!mayPool(tree, node)) {
            return Double.NaN;
        }
        double[] page = values.page(tree, node);
        long[] words = tree.words(node);
        int last = node + tree.count(node);
        int mover = tree.player(node);
        double high = values.value(page, taken, mover);
        double low = high;
        double deviations = 0;
        int freedom = 0;
        for (int edge = node + 1; edge <= last; edge++) {
            int visits = Tree.visitsIn(words, edge);
            if (visits > 0) {
                high = Math.max(high, values.value(page, edge, mover));
                low = Math.min(low, values.value(page, edge, mover));
                deviations += (visits - 1) * SHRINK * values.spread(page, edge);
                freedom += visits - 1;
            }
        }
        // A first estimate that is missing is NaN, and never larger.
        double fromEstimate = Math.abs(high / 2 - values.firstEstimate(tree, node, mover) / 2);
        double noise = high / 2 - low / 2;
        double reach = BestValue.SCALE_DEVIATIONS_OF_ESTIMATES;
        if (freedom >= BestValue.TRUSTED_DRAWS_OF_ESTIMATES) {
            double deviation = deviations / (freedom * SHRINK);
            if (noise > MOST_DEVIATIONS / 2 * deviation || fromEstimate > MOST_DEVIATIONS * deviation) {
                tree.flag(node);
                return Double.NaN;
            }
            noise = deviation;
        } else {
            noise = fromEstimate > noise ? fromEstimate : noise;
            // Half the range of so few draws is only about half their deviation.
            reach *= 2;
        }
        for (int player = 0; player < values.players; player++) {
            // Differences from one edge are summed, so that a constant does not drift.
            double origin = SHRINK * values.value(page, taken, player);
            double estimate = values.firstEstimate(tree, node, player);
            int draws = Double.isNaN(estimate) ? 0 : 1;
            double sum = Double.isNaN(estimate) ? 0 : SHRINK * estimate - origin;
            for (int edge = node + 1; edge <= last; edge++) {
                int visits = Tree.visitsIn(words, edge);
                draws += visits;
                sum += visits * (SHRINK * values.value(page, edge, player) - origin);
            }
            values.setValue(tree, node, player, (origin + sum / draws) / SHRINK);
        }
        double bottom = Math.max(-Double.MAX_VALUE, high - reach * noise);
        values.setScale(tree, node, BestValue.isAbove(high, bottom) ? bottom : high, high);
        return noise;
    }
}
