package dev.mcts.core.internal.backup;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.RootedTree;
import java.util.Arrays;

/**
 * Values a state by its best edge, and sets the scale on which its edges are compared.
 *
 * <p>The highest of several noisy estimates is too high. So the edges that chance could have put behind the leader are its
 * <em>rivals</em>, and a lead over their mean is believed only as far as they differ by more than chance would make them
 * (DerSimonian and Laird, 1986). With little evidence that gives the mean, and with much, or without chance, the maximum. An
 * edge that is plainly worse, as by a penalty, never counts.
 *
 * <p>A state that was first valued by a rollout or an evaluator needs more evidence. Its neighbours may still rest on such
 * values alone, and it would look better than they do just for having been searched deeper.
 */
final class BestValue {
    /** Values closer than this share of their size differ only by rounding, which must not decide anything. */
    private static final double ROUNDING = 1e-12;
    /** From so many draws a deviation is believed. */
    private static final int TRUSTED_DRAWS = 8;

    static final int TRUSTED_DRAWS_OF_ESTIMATES = 16;
    /** An edge is a rival within so many standard errors. */
    private static final double RIVAL_ERRORS = 4;
    /** Rivals differ if their spread is so many of its own standard errors above what chance gives. */
    private static final double SIGNIFICANCE = 1;

    private static final double SIGNIFICANCE_AMONG_ESTIMATES = 8;
    private static final double SCALE_DEVIATIONS = 3;
    /** Rollouts have long tails, which a few of them hide. */
    static final double SCALE_DEVIATIONS_OF_ESTIMATES = 6;

    /** Where states do not repeat, a line gains just by being searched, and nothing else explores the others. */
    private static final double GAPS_WITHOUT_REPEATS = 4;

    private final RootedTree<?, ?> rooted;
    private final BellmanValues values;
    private final boolean scalesAllEdges;

    // The tried edges. After them comes the state's first estimate, which counts as one more draw, or NaN.
    private int[] edges = {};
    private double[] means = {};
    private double[] visits = {};
    private double[] deviations = {};
    private int count;

    private int[] rivals = {};
    /** How far each rival is behind the best, in deviations of one draw. */
    private double[] gaps = {};

    private int rivalCount;

    BestValue(RootedTree<?, ?> rooted, BellmanValues values, boolean scalesAllEdges) {
        this.scalesAllEdges = scalesAllEdges;
        this.rooted = rooted;
        this.values = values;
    }

    /** Returns the deviation of one draw of the state's value, as far as it is known. */
    double update(Tree<?, ?> tree, int node, boolean rescales) {
        int best = collectTried(tree, node);
        double high = means[best];
        double noise = collectRivals(best);
        int leader = best;
        double trust = rivalCount > 1 ? 0 : 1;
        if (rivalCount > 1 && Double.isFinite(noise)) {
            double variance = trueVariance();
            leader = leader(variance);
            trust = variance / (variance + 1 / visits[leader]);
        }
        for (int player = 0; player < values.players; player++) {
            double mean = rivalCount > 1 ? meanOfRivals(tree, node, player) : 0;
            values.setValue(tree, node, player, BellmanValues.blend(mean, valueOf(tree, node, leader, player), trust));
        }
        if (rooted.hasCycles()) {
            values.setFreeSteps(tree, node, values.freeSteps(tree, edges[best]));
        }
        double known = Double.isFinite(noise) ? noise : halfRange(high);
        double low = values.spread(tree, node);
        values.setScale(tree, node, rescales || scalesAllEdges || !isAbove(high, low) ? low(high, known) : low, high);
        return known;
    }

    /** Returns the place of the best. */
    private int collectTried(Tree<?, ?> tree, int node) {
        int mover = tree.player(node);
        int most = tree.edges(node);
        if (most >= edges.length) {
            grow(2 * most + 1);
        }
        count = 0;
        int best = 0;
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            // Another thread may widen the node meanwhile.
            for (int edge = block + 1, last = block + tree.count(block); edge <= last && count < most; edge++) {
                visits[count] = tree.visits(edge);
                if (visits[count] > 0) {
                    edges[count] = edge;
                    means[count] = values.value(tree, edge, mover);
                    deviations[count] = values.spread(tree, edge);
                    best = isAbove(means[count], means[best]) ? count : best;
                    count++;
                }
            }
        }
        means[count] = values.firstEstimate(tree, node, mover);
        visits[count] = 1;
        return best;
    }

    /** Returns the deviation by which they were found, which is infinite while too few draws show it. */
    private double collectRivals(int best) {
        double noise = deviations[best];
        if (visits[best] < TRUSTED_DRAWS) {
            collectAll();
            noise = pooledDeviation(isAmongEstimates() ? TRUSTED_DRAWS_OF_ESTIMATES : 1);
            if (noise == Double.POSITIVE_INFINITY) {
                return noise;
            }
        }
        collectWithin(best, noise);
        // A leader that has been lucky has also seen too little of its own spread.
        double pooled = rivalCount > 1 ? pooledDeviation(1) : 0;
        if (pooled > noise && Double.isFinite(pooled)) {
            collectWithin(best, pooled);
            return pooled;
        }
        return noise;
    }

    private void collectAll() {
        rivalCount = Double.isNaN(means[count]) ? count : count + 1;
        for (int index = 0; index < rivalCount; index++) {
            rivals[index] = index;
        }
    }

    private void collectWithin(int best, double noise) {
        rivalCount = 0;
        for (int index = 0; index <= count && noise > ROUNDING * Math.abs(means[best]); index++) {
            double gap = (means[best] / 2 - means[index] / 2) / noise * 2;
            if (gap * gap * visits[index] * visits[best]
                    <= RIVAL_ERRORS * RIVAL_ERRORS * (visits[index] + visits[best])) {
                gaps[rivalCount] = gap;
                rivals[rivalCount++] = index;
            }
        }
    }

    private double pooledDeviation(int leastFreedom) {
        double freedom = 0;
        for (int rival = 0; rival < rivalCount; rival++) {
            freedom += visits[rivals[rival]] - 1;
        }
        if (freedom < leastFreedom) {
            return Double.POSITIVE_INFINITY;
        }
        double share = 1 / freedom;
        double pooled = 0;
        for (int rival = 0; rival < rivalCount; rival++) {
            pooled += (visits[rivals[rival]] - 1) * share * deviations[rivals[rival]];
        }
        return pooled;
    }

    /** Returns the variance of the rivals' true values, in units of that of one draw, and measures gaps from their mean. */
    private double trueVariance() {
        double total = 0;
        double squaredVisits = 0;
        double sum = 0;
        double squares = 0;
        for (int rival = 0; rival < rivalCount; rival++) {
            double own = visits[rivals[rival]];
            total += own;
            squaredVisits += own * own;
            sum += own * gaps[rival];
            squares += own * gaps[rival] * gaps[rival];
        }
        double mean = sum / total;
        for (int rival = 0; rival < rivalCount; rival++) {
            gaps[rival] -= mean;
        }
        double significance = isAmongEstimates() ? SIGNIFICANCE_AMONG_ESTIMATES : SIGNIFICANCE;
        double byChance = rivalCount - 1 + significance * Math.sqrt(2.0 * (rivalCount - 1));
        return Math.max(0, squares - sum * mean - byChance) / (total - squaredVisits / total);
    }

    /** Returns the place of the edge whose lead is largest, as far as it is believed. */
    private int leader(double variance) {
        int leader = rivals[0];
        double largest = 0;
        for (int rival = 0; rival < rivalCount && variance > 0; rival++) {
            double lead = -gaps[rival] / (variance + 1 / visits[rivals[rival]]);
            if (rivals[rival] < count && isAbove(lead, largest)) {
                leader = rivals[rival];
                largest = lead;
            }
        }
        return leader;
    }

    private double meanOfRivals(Tree<?, ?> tree, int node, int player) {
        double mean = 0;
        double total = 0;
        for (int rival = 0; rival < rivalCount; rival++) {
            total += visits[rivals[rival]];
            mean = BellmanValues.blend(mean, valueOf(tree, node, rivals[rival], player), visits[rivals[rival]] / total);
        }
        return mean;
    }

    private double valueOf(Tree<?, ?> tree, int node, int index, int player) {
        if (index < count) {
            return values.value(tree, edges[index], player);
        }
        // A thread that came by a path without an estimate may just have erased it.
        double estimate = values.firstEstimate(tree, node, player);
        return Double.isNaN(estimate) ? values.value(tree, edges[0], player) : estimate;
    }

    private double halfRange(double high) {
        double half = 0;
        for (int index = 0; index <= count; index++) {
            double own = Math.abs(high / 2 - means[index] / 2);
            half = own > half ? own : half;
        }
        return half;
    }

    /**
     * Returns the bottom of the scale: the median edge, or a few deviations below the best if that is lower. A penalty that
     * most edges avoid does not stretch it.
     */
    private double low(double high, double noise) {
        if (scalesAllEdges) {
            for (int index = 1; index < count; index++) {
                means[0] = Math.min(means[0], means[index]);
            }
        } else {
            Arrays.sort(means, 0, count);
        }
        int median = scalesAllEdges ? 0 : (count - 1) / 2;
        double reach = (isAmongEstimates() ? SCALE_DEVIATIONS_OF_ESTIMATES : SCALE_DEVIATIONS) * noise;
        double low = Math.min(means[median], Math.max(-Double.MAX_VALUE, high - reach));
        while (!isAbove(high, low) && median > 0) {
            low = means[--median];
        }
        if (!isAbove(high, low)) {
            return high;
        }
        return rooted.statesRepeat() || scalesAllEdges
                ? low
                : Math.min(low, Math.max(-Double.MAX_VALUE, high - GAPS_WITHOUT_REPEATS * (high - means[median])));
    }

    private boolean isAmongEstimates() {
        return !Double.isNaN(means[count]) || !rooted.statesRepeat();
    }

    private void grow(int length) {
        means = new double[length];
        visits = new double[length];
        deviations = new double[length];
        rivals = new int[length];
        gaps = new double[length];
        edges = new int[length];
    }

    static boolean isAbove(double value, double other) {
        return value - other > ROUNDING * Math.abs(value);
    }
}
