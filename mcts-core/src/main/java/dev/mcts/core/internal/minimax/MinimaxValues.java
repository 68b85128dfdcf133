package dev.mcts.core.internal.minimax;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;

/**
 * What each edge knows: every player's value if all play their best from there, the running mean of the mover's, and how
 * that line ends. Threads write without a lock. Each number is computed afresh from those below it, so the next simulation
 * through an edge mends a write that was lost.
 */
public final class MinimaxValues {
    /** With more players, the values of an edge would outweigh the rest of it many times. */
    public static final int MOST_PLAYERS = 16;

    private static final int UNVALUED = 0;
    private static final int ESTIMATED = -1;

    final int players;
    private final int width;
    private final Column<double[]> numbers;
    /** One of the two constants, or the moves to the end of the game. */
    private final Column<int[]> ends;

    public MinimaxValues(Layout layout, int players) {
        this.players = players;
        width = players + 1;
        numbers = layout.add(double[]::new, width, Double.BYTES);
        ends = layout.add(int[]::new, Integer.BYTES);
        layout.keepStates();
    }

    boolean isValued(Tree<?, ?> tree, int edge) {
        return end(tree, edge) != UNVALUED;
    }

    /** Returns whether the value is a payoff and no estimate. */
    boolean reachesEnd(Tree<?, ?> tree, int edge) {
        return end(tree, edge) > 0;
    }

    double value(Tree<?, ?> tree, int edge, int player) {
        return tree.page(numbers, edge)[width * Tree.offset(edge) + player];
    }

    /** Returns the middle of the mover's value and its mean. The latest leaf alone would sway a search too much. */
    double steadied(Tree<?, ?> tree, int edge, int mover) {
        double[] page = tree.page(numbers, edge);
        int at = width * Tree.offset(edge);
        return page[at + mover] / 2 + page[at + players] / 2;
    }

    /** Gives an edge its first values. */
    void set(Tree<?, ?> tree, int edge, int mover, double[] values, boolean isTerminal) {
        double[] page = tree.page(numbers, edge);
        int at = width * Tree.offset(edge);
        for (int player = 0; player < players; player++) {
            page[at + player] = values[player];
        }
        page[at + players] = values[mover];
        tree.page(ends, edge)[Tree.offset(edge)] = isTerminal ? 1 : ESTIMATED;
    }

    /** Gives an edge the values of the best edge of its node. */
    void inherit(Tree<?, ?> tree, int edge, int mover, int best) {
        double[] page = tree.page(numbers, edge);
        int at = width * Tree.offset(edge);
        for (int player = 0; player < players; player++) {
            page[at + player] = value(tree, best, player);
        }
        int end = end(tree, best);
        double share = end > 0 || !isValued(tree, edge) ? 1 : 1 / (tree.visits(edge) + 2.0);
        page[at + players] = (1 - share) * page[at + players] + share * page[at + mover];
        tree.page(ends, edge)[Tree.offset(edge)] = end > 0 ? end + 1 : ESTIMATED;
    }

    /** Returns the edge of a node with the highest value for its mover, or {@code NONE} if none has a value. */
    int bestEdge(Tree<?, ?> tree, int node) {
        int mover = tree.player(node);
        int best = NONE;
        double highest = Double.NEGATIVE_INFINITY;
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            double[] page = tree.page(numbers, block);
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                double value = page[width * Tree.offset(edge) + mover];
                if (value >= highest
                        && isValued(tree, edge)
                        && (value > highest || appeal(tree, edge, mover) > appeal(tree, best, mover))) {
                    highest = value;
                    best = edge;
                }
            }
        }
        return best;
    }

    /** Orders equal values: whoever is behind plays on for as long as possible, and anyone else ends the game soon. */
    int appeal(Tree<?, ?> tree, int edge, int mover) {
        int end = end(tree, edge);
        if (end <= 0) {
            return 0;
        }
        double lead = 0;
        for (int player = 0; player < players; player++) {
            lead += value(tree, edge, mover) - value(tree, edge, player);
        }
        return lead < 0 ? end - Integer.MAX_VALUE : Integer.MAX_VALUE - end;
    }

    private int end(Tree<?, ?> tree, int edge) {
        return tree.page(ends, edge)[Tree.offset(edge)];
    }
}
