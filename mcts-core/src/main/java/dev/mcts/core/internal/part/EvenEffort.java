package dev.mcts.core.internal.part;

import dev.mcts.core.internal.backup.PooledValue;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;

/**
 * Where states hardly repeat, a line gains just by being searched, so whichever action of the root led first would lead for good.
 * The root therefore spreads its simulations nearly evenly over the actions that are not far behind. The states below it, which
 * only have to find their values, spread theirs less.
 */
public final class EvenEffort<S, A> implements Part.Steering<S, A> {
    // What a gap between two edges is multiplied by.
    private static final double FOCUS_AT_ROOT = 2;
    private static final double FOCUS_BELOW = 4;

    /** With fewer visits the gaps are mostly chance. */
    private static final int LEAST_VISITS = 20;

    private final RootedTree<S, A> rooted;

    public EvenEffort(RootedTree<S, A> rooted) {
        this.rooted = rooted;
    }

    @Override
    public void steer(Scores scores, Path<S> path) {
        if (rooted.statesRepeat() || scores.totalVisits() < LEAST_VISITS) {
            return;
        }
        // While the states below are all pooled, none gains by being searched.
        boolean isEven = path.length() == 0 && scores.totalVisits() >= PooledValue.YOUNG_VISITS;
        double focus = path.length() == 0 ? FOCUS_AT_ROOT : FOCUS_BELOW;
        for (int edge = 0; edge < scores.size(); edge++) {
            double gap = 1 - scores.value(edge);
            double shown = focus * (isEven ? gap * gap * gap : gap);
            // An edge that was never tried stays NaN.
            scores.setValue(edge, shown > 1 ? 0 : 1 - shown);
        }
    }
}
