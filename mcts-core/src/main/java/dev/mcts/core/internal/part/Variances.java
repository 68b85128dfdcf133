package dev.mcts.core.internal.part;

import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;

/**
 * Keeps the variance of each edge's returns by Welford's method. Unlike a sum of squares it cancels nothing, and needs
 * no care when visits are halved or threads lose an update.
 */
public final class Variances<S, A> implements Part.Adjusting<S, A> {
    /** No variable in [0, 1] has more. */
    private static final double LARGEST = 0.25;

    private final RootedTree<S, A> rooted;
    private final Column<double[]> variances;

    public Variances(RootedTree<S, A> rooted, Column<double[]> variances) {
        this.rooted = rooted;
        this.variances = variances;
    }

    public static Column<double[]> column(Layout layout) {
        return layout.add(double[]::new, 8);
    }

    @Override
    public void adjust(Scores scores, int from, int to) {
        double[] page = rooted.tree().page(variances, scores.slot(from));
        int shift = Tree.offset(scores.slot(from)) - from;
        double scale = scores.range().scale();
        for (int edge = from; edge < to; edge++) {
            double scaled = page[edge + shift] * scale * scale;
            // The comparison is also false for the NaN that squaring huge returns can leave.
            scores.setVariance(edge, scaled < LARGEST ? scaled : LARGEST);
        }
    }

    @Override
    public void backUp(Path<S> path) {
        Tree<S, A> tree = rooted.tree();
        for (int depth = 0; depth < path.length(); depth++) {
            int edge = path.edge(depth);
            double visits = tree.visits(edge);
            if (visits > 1) {
                double deviation = path.value(depth) - tree.sum(edge) / visits;
                double[] page = tree.page(variances, edge);
                double old = page[Tree.offset(edge)];
                page[Tree.offset(edge)] = old + deviation * deviation / (visits - 1) - old / visits;
            }
        }
    }
}
