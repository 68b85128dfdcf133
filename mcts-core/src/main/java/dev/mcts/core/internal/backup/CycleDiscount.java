package dev.mcts.core.internal.backup;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Simulator;

/**
 * The discount of Bellman backups: the problem's own, except that an MDP with cycles and hardly any discount gets a little.
 * Without it, a way round that costs nothing is as good as the way to the goal, and one that pays has no finite value.
 *
 * <ul>
 *   <li>A step that is not costly takes one part in the horizon off what follows, so the shorter of two ways wins.
 *   <li>While no episode has ever ended, values look 200 steps ahead, since longer sums take too long to settle. A reported
 *       value makes up the steps to the horizon at the pace of the latest line.
 * </ul>
 */
final class CycleDiscount {
    private static final double ENDLESS_STEPS = 200;

    private final RootedTree<?, ?> rooted;
    private final double discount;
    private final double ofFreeSteps;
    private final boolean applies;
    /** The discounted steps up to the horizon. */
    private final double steps;

    private double lastValue;

    CycleDiscount(RootedTree<?, ?> rooted, Simulator<?, ?> problem, int horizon) {
        this.rooted = rooted;
        discount = problem.discount();
        ofFreeSteps = 1 - 1.0 / horizon;
        applies = problem.isMdp() && discount > ofFreeSteps;
        steps = discount == 1 ? horizon : (1 - StrictMath.pow(discount, horizon)) / (1 - discount);
    }

    double after(Tree<?, ?> tree, BellmanValues values, int edge) {
        if (!applies || !rooted.hasCycles()) {
            return discount;
        }
        return !rooted.hasEnds() ? 1 - 1 / ENDLESS_STEPS : values.isCostly(tree, edge) ? discount : ofFreeSteps;
    }

    /** Takes the value of the state in which a line went on going round. */
    void seeLastValue(double value) {
        lastValue = value;
    }

    double reported(double value) {
        return applies && rooted.hasCycles() && !rooted.hasEnds()
                ? value + lastValue * (steps / ENDLESS_STEPS - 1)
                : value;
    }
}
