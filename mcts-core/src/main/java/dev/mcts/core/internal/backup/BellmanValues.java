package dev.mcts.core.internal.backup;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Range;
import dev.mcts.core.spi.Simulator;

/**
 * The model that a search has learned, and the values that follow from it, in one column.
 *
 * <pre>
 *             values, one a player     fixed, one a player      draws            spread
 *   edge      Q                        see below                of any outcome   deviation of one draw
 *   outcome   V, for want of a node                             of this one
 *   node      V                        its first estimate       the scale's top  the scale's bottom
 * </pre>
 *
 * <p>{@code Q = fixed + discount * sum of share(outcome) * V(outcome)}. The fixed part is the mean reward, plus the share
 * of whatever has no outcome in the tree, such as the end of a game.
 *
 * <p>Threads count draws atomically and write the rest without a lock. A lost write costs a mean one sample, or leaves a
 * value stale until it is next computed.
 */
public final class BellmanValues {
    /** A value for each player in every slot would crowd out the nodes. */
    public static final int MOST_PLAYERS = 16;

    private static final double NOTICEABLE = 0.02;

    final int players;
    private final double discount;
    private final int width;
    private final Column<double[]> column;
    /** For an edge or a node, the sure, free steps that its value has been handed along. */
    private final Column<int[]> freeSteps;
    /** Most problems have none, and are spared that column's cache misses. Threads may see it set late. */
    private boolean hasFreeSteps;

    public BellmanValues(Layout layout, Simulator<?, ?> problem) {
        players = problem.players();
        discount = problem.discount();
        width = 2 * players + 2;
        column = layout.add(double[]::new, width, Double.BYTES);
        freeSteps = layout.add(int[]::new, Integer.BYTES);
        layout.onDrop(this::fold);
    }

    /** Returns an edge's Q, or a node's V. */
    public double value(Tree<?, ?> tree, int slot, int player) {
        return value(page(tree, slot), slot, player);
    }

    /** Returns the page that holds a slot, and so all of its block. Finding it costs more than reading from it. */
    double[] page(Tree<?, ?> tree, int slot) {
        return tree.page(column, slot);
    }

    double value(double[] page, int slot, int player) {
        return page[at(slot) + player];
    }

    void setValue(Tree<?, ?> tree, int slot, int player, double value) {
        tree.page(column, slot)[at(slot) + player] = value;
    }

    /** Moves a value by a share of the way to a sample. */
    void blendValue(Tree<?, ?> tree, int slot, int player, double sample, double share) {
        setValue(tree, slot, player, blend(value(tree, slot, player), sample, share));
    }

    void blendFixed(Tree<?, ?> tree, int edge, int player, double sample, double share) {
        double[] page = tree.page(column, edge);
        page[at(edge) + players + player] = blend(page[at(edge) + players + player], sample, share);
    }

    /** Counts a draw of an edge or an outcome, and returns how many it has had. */
    double countDraw(Tree<?, ?> tree, int slot) {
        return tree.increment(tree.page(column, slot), at(slot) + 2 * players);
    }

    double draws(Tree<?, ?> tree, int slot) {
        return tree.page(column, slot)[at(slot) + 2 * players];
    }

    double spread(Tree<?, ?> tree, int slot) {
        return spread(page(tree, slot), slot);
    }

    double spread(double[] page, int slot) {
        return page[at(slot) + width - 1];
    }

    void setSpread(Tree<?, ?> tree, int slot, double spread) {
        tree.page(column, slot)[at(slot) + width - 1] = spread;
    }

    /** Returns the top of a node's scale, whose bottom is its {@link #spread}. */
    double top(double[] page, int node) {
        return page[at(node) + 2 * players];
    }

    /** Marks a node as valued, with the ends of the scale on which its edges are compared. */
    void setScale(Tree<?, ?> tree, int node, double low, double high) {
        double[] page = tree.page(column, node);
        // A new node holds positive zero.
        page[at(node) + 2 * players] = high == 0 ? -0.0 : high;
        setSpread(tree, node, low);
    }

    /** Returns whether a change in an edge's value shows on its node's scale. */
    boolean isNoticeable(Tree<?, ?> tree, int node, double change) {
        double[] page = tree.page(column, node);
        return Math.abs(change) > NOTICEABLE * page[at(node) + 2 * players] - NOTICEABLE * spread(tree, node);
    }

    boolean isAtTop(Tree<?, ?> tree, int node, double value) {
        return !isNoticeable(tree, node, value - tree.page(column, node)[at(node) + 2 * players]);
    }

    Range scale(Tree<?, ?> tree, int node) {
        double high = tree.page(column, node)[at(node) + 2 * players];
        return Range.of(high, Math.min(high, spread(tree, node)), high);
    }

    /** Returns the V of an outcome's state. */
    double valueAfter(Tree<?, ?> tree, int outcome, int player) {
        int node = tree.child(outcome);
        return value(tree, isValued(tree, node) ? node : outcome, player);
    }

    boolean isValued(Tree<?, ?> tree, int node) {
        return Double.doubleToRawLongBits(tree.page(column, node)[at(node) + 2 * players]) != 0;
    }

    /** Gives a new node the estimate that an outcome has of its state, or NaN if that has none. */
    void inheritEstimate(Tree<?, ?> tree, int node, int outcome) {
        boolean hasOne = outcome != NONE && tree.page(column, outcome)[at(outcome) + 2 * players] > 0;
        for (int player = 0; player < players; player++) {
            tree.page(column, node)[at(node) + players + player] = hasOne ? value(tree, outcome, player) : Double.NaN;
        }
    }

    double firstEstimate(Tree<?, ?> tree, int node, int player) {
        return tree.page(column, node)[at(node) + players + player];
    }

    /** Returns whether an edge has always led to one state, and has paid nothing. */
    boolean isSureAndFree(Tree<?, ?> tree, int edge) {
        return tree.outcomes(edge) == 1 && fixed(tree, edge) == 0 && draws(tree, tree.child(edge)) >= draws(tree, edge);
    }

    int freeSteps(Tree<?, ?> tree, int slot) {
        return hasFreeSteps ? tree.page(freeSteps, slot)[Tree.offset(slot)] : 0;
    }

    void setFreeSteps(Tree<?, ?> tree, int slot, int steps) {
        if (hasFreeSteps) {
            tree.page(freeSteps, slot)[Tree.offset(slot)] = steps;
        } else if (steps != 0) {
            hasFreeSteps = true;
            setFreeSteps(tree, slot, steps);
        }
    }

    /** Returns whether an edge has paid less than nothing on average. */
    boolean isCostly(Tree<?, ?> tree, int edge) {
        return fixed(tree, edge) < 0;
    }

    /** Returns the first player's fixed part of an edge. */
    double fixed(Tree<?, ?> tree, int edge) {
        return tree.page(column, edge)[at(edge) + players];
    }

    /** Returns an edge's Q by the values that its outcomes have now, without storing it. */
    double compute(Tree<?, ?> tree, int edge, int player, double discount) {
        double[] page = tree.page(column, edge);
        double draws = page[at(edge) + 2 * players];
        double mean = 0;
        double counted = 0;
        for (int outcome = tree.child(edge); outcome != NONE && draws > 0; outcome = tree.nextHolder(outcome)) {
            double own = tree.page(column, outcome)[at(outcome) + 2 * players];
            counted += own;
            mean += own / draws * valueAfter(tree, outcome, player);
        }
        // Another thread may have counted an outcome and not yet its edge.
        return page[at(edge) + players + player] + discount * (counted > draws ? mean * (draws / counted) : mean);
    }

    /** Neither overflows, nor lets a constant drift. */
    static double blend(double mean, double sample, double share) {
        return mean == sample ? mean : mean * (1 - share) + sample * share;
    }

    /** Keeps the share of an outcome that recycling drops, or rare ones would count for nothing. */
    private void fold(Tree<?, ?> source, int outcome, Tree<?, ?> copy, int edge) {
        double[] page = copy.page(column, edge);
        double share =
                source.page(column, outcome)[at(outcome) + 2 * players] / Math.max(1, page[at(edge) + 2 * players]);
        for (int player = 0; player < players; player++) {
            page[at(edge) + players + player] += discount * share * valueAfter(source, outcome, player);
        }
    }

    private int at(int slot) {
        return width * Tree.offset(slot);
    }
}
