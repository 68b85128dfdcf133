package dev.mcts.core.internal.part;

import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Range;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;

/** Keeps each state's own evaluation, by which rules that use priors guess at its untried edges. */
public final class StateValues<S, A> implements Part.Adjusting<S, A> {
    /** In an MDP the range holds only returns that were backed up. An evaluation far outside it must not overflow. */
    private static final double FARTHEST = 1e100;

    private final RootedTree<S, A> rooted;
    private final Column<double[]> values;

    public StateValues(RootedTree<S, A> rooted, Column<double[]> values) {
        this.rooted = rooted;
        this.values = values;
    }

    public static Column<double[]> column(Layout layout) {
        return layout.add(double[]::new, 8);
    }

    @Override
    public void nodeValued(int node, double value) {
        rooted.tree().page(values, node)[Tree.offset(node)] = value;
    }

    @Override
    public void adjust(Scores scores, int from, int to) {
        Range range = scores.range();
        double value = rooted.tree().page(values, scores.node())[Tree.offset(scores.node())];
        double scaled = range.scaled(range.stored(value));
        scores.setStateValue(Math.abs(scaled) > FARTHEST ? Math.copySign(FARTHEST, scaled) : scaled);
    }
}
