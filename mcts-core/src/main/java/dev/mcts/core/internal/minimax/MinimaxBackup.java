package dev.mcts.core.internal.minimax;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Backup;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Range;
import dev.mcts.core.internal.walk.Ranking;
import dev.mcts.core.internal.walk.Scores;
import java.util.Comparator;

/**
 * A state is worth what its mover's best edge is, to every player. Scores run from 1 for the best edge down through 0, two
 * {@linkplain Swings swings} below it, and have no floor, so that a blunder gets no more than its least share.
 */
public final class MinimaxBackup<S, A> implements Backup<S, A> {
    private static final double SWINGS_PER_UNIT = 2;
    /** Of the gap between the best and the worst edge. It orders them where the evaluator has never swung. */
    private static final double LEAST_UNIT = 1e-3;

    private final Evaluations<S, A> evaluations;
    private final MinimaxValues values;

    public MinimaxBackup(Evaluations<S, A> evaluations) {
        this.evaluations = evaluations;
        values = evaluations.values;
    }

    @Override
    public void record(Tree<S, A> tree, Path<S> path) {
        if (path.length() > 0 && path.end() != Path.End.KNOWN) {
            evaluations.valueLeaf(tree, path);
        }
        for (int depth = path.length() - 1; depth >= 0; depth--) {
            int edge = path.edge(depth);
            int node = tree.child(edge);
            int best = node == NONE ? NONE : values.bestEdge(tree, node);
            if (best != NONE) {
                values.inherit(tree, edge, path.player(depth), best);
            }
            tree.record(path.node(depth), edge, 1, 0);
        }
    }

    @Override
    public void score(Tree<S, A> tree, Scores scores) {
        int mover = tree.player(scores.node());
        double highest = Double.NEGATIVE_INFINITY;
        double lowest = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < scores.size(); edge++) {
            int slot = scores.slot(edge);
            double value = values.isValued(tree, slot) ? values.steadied(tree, slot, mover) : Double.NaN;
            scores.setValue(edge, value);
            highest = value > highest ? value : highest;
            lowest = value < lowest ? value : lowest;
        }
        Range range = range(lowest, highest);
        scores.setRange(range);
        for (int edge = 0; edge < scores.size(); edge++) {
            scores.setValue(edge, range.scaled(range.stored(scores.value(edge))));
        }
    }

    @Override
    public double value(Tree<S, A> tree, Scores scores, int edge) {
        return values.value(tree, edge, tree.player(scores.node()));
    }

    /** The highest value wins, less a doubt that shrinks with its visits. A line that ends the game leaves no doubt. */
    @Override
    public Comparator<EdgeReport<?>> order(Tree<S, A> tree, Scores scores) {
        int mover = tree.player(scores.node());
        double unit = SWINGS_PER_UNIT * evaluations.swings.size();
        // Other threads may be searching, and a sort needs keys that stay as they are.
        double[] merits = new double[scores.size()];
        int[] appeals = new int[scores.size()];
        for (int edge = 0; edge < merits.length; edge++) {
            int slot = scores.slot(edge);
            double doubt = values.reachesEnd(tree, slot) ? 0 : unit / Math.sqrt(tree.visits(slot) + 1.0);
            merits[edge] = values.isValued(tree, slot) ? values.steadied(tree, slot, mover) - doubt : Double.NaN;
            appeals[edge] = values.appeal(tree, slot, mover);
        }
        return Comparator.<EdgeReport<?>, Boolean>comparing(edge -> edge.visits() == 0)
                .thenComparingDouble(edge -> 0.0 - merits[edge.index()])
                .thenComparingInt(edge -> -appeals[edge.index()])
                .thenComparing(Ranking.byVisits());
    }

    private Range range(double lowest, double highest) {
        if (lowest > highest) {
            return Range.of(0, 0, 0);
        }
        double unit = SWINGS_PER_UNIT * evaluations.swings.size();
        unit = unit > 0 ? unit : LEAST_UNIT * highest - LEAST_UNIT * lowest;
        return Range.of(highest, Math.max(highest - unit, -Double.MAX_VALUE), highest);
    }
}
