package dev.mcts.core.internal.backup;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Simulator;

/**
 * Computes an edge's Q where cycles and hardly any discount would make the plain equation fail. A way round that costs
 * nothing is then as good as the way to the goal, and it keeps the highest value that luck ever gave it. One that pays has
 * no finite value.
 *
 * <ul>
 *   <li>A step that is not costly moves what follows one part in the horizon towards the value of endless play, so the shorter
 *       of two ways wins. That value is 0 in an MDP, and the middle of the payoffs in a game. Where the players win or lose together,
 *       it is the lowest, or they would put off for ever a game that is likely to be lost.
 *   <li>A value counts the sure, free steps that it has been handed along. After more than the graph has states, it has
 *       gone round, and is that of endless play.
 *   <li>While no episode of an MDP has ever ended, values look about 200 steps ahead.
 *   <li>So they do while best play {@linkplain EndlessGain earns for ever}. Beyond that they see the level that they had reached,
 *       and not 0, so that no end that was passed over looks better again.
 * </ul>
 */
final class CycleValues {
    private static final double ENDLESS_DISCOUNT = 1 - 1.0 / 200;
    /** A state on a way of sure steps takes at least a header, an edge and an outcome. */
    private static final int SLOTS_PER_STATE = 3;

    private final RootedTree<?, ?> rooted;
    private final BellmanValues values;
    private final EndlessGain gain;
    private final boolean isMdp;
    private final double discount;
    private final double ofFreeSteps;
    private double lowestPayoff;
    private double highestPayoff;
    private boolean hasOpponents;

    CycleValues(RootedTree<?, ?> rooted, BellmanValues values, Simulator<?, ?> problem, int horizon) {
        this.rooted = rooted;
        this.values = values;
        gain = new EndlessGain(rooted, values);
        isMdp = problem.isMdp();
        discount = problem.discount();
        // A game's horizon limits simulations, and not what values can see.
        ofFreeSteps = 1 - 1.0 / (isMdp ? horizon : Math.max(horizon, 10_000));
        boolean isBounded = Double.isFinite(problem.minPayoff()) && Double.isFinite(problem.maxPayoff());
        lowestPayoff = isBounded ? problem.minPayoff() : Double.POSITIVE_INFINITY;
        highestPayoff = isBounded ? problem.maxPayoff() : Double.NEGATIVE_INFINITY;
    }

    /** Takes the returns of a simulation that reached a terminal state. */
    void seeEnd(Returns returns) {
        rooted.markEnd();
        for (int player = 0; player < values.players && !isMdp; player++) {
            hasOpponents |= returns.get(player) != returns.get(0);
            lowestPayoff = Math.min(lowestPayoff, returns.get(player));
            highestPayoff = Math.max(highestPayoff, returns.get(player));
        }
    }

    /** Takes a simulation that has been backed up. */
    void watch(Tree<?, ?> tree, Path<?> path) {
        if (isMdp && applies() && rooted.hasEnds()) {
            gain.watch(tree, path);
        }
    }

    /** Returns what a step earns beside its reward. */
    double bonus() {
        double level = rooted.endlessLevel();
        return Double.isNaN(level) ? 0 : (1 - ENDLESS_DISCOUNT) * level;
    }

    double ofEndlessPlay() {
        if (lowestPayoff > highestPayoff) {
            return 0;
        }
        boolean isShared = !hasOpponents && (values.players == 1 || rooted.hasEnds());
        return isShared ? lowestPayoff : lowestPayoff / 2 + highestPayoff / 2;
    }

    /** Returns the discount of what follows an edge. */
    double discount(Tree<?, ?> tree, int edge) {
        if (!isMdp || !applies()) {
            return discount;
        }
        boolean isEndless = !rooted.hasEnds() || !Double.isNaN(rooted.endlessLevel());
        return isEndless ? ENDLESS_DISCOUNT : values.isCostly(tree, edge) ? discount : ofFreeSteps;
    }

    /** Returns an edge's Q by the values that its outcomes have now. */
    double compute(Tree<?, ?> tree, int edge, int player) {
        double value = values.compute(tree, edge, player, discount(tree, edge)) + bonus();
        return !isMdp && applies() && values.isSureAndFree(tree, edge)
                ? BellmanValues.blend(ofEndlessPlay(), value, ofFreeSteps)
                : value;
    }

    /** Stores an edge's Q. */
    void refresh(Tree<?, ?> tree, int node, int edge) {
        int steps = freeSteps(tree, node, edge);
        values.setFreeSteps(tree, edge, steps);
        for (int player = 0; player < values.players; player++) {
            values.setValue(tree, edge, player, steps < 0 ? ofEndlessPlay() : compute(tree, edge, player));
        }
    }

    /** Returns whether an edge has nothing to offer but to come back. */
    boolean onlyGoesRound(Tree<?, ?> tree, int node, int edge) {
        return freeSteps(tree, node, edge) < 0;
    }

    /** Returns -1 if the value has gone round. */
    private int freeSteps(Tree<?, ?> tree, int node, int edge) {
        if (!applies() || !values.isSureAndFree(tree, edge)) {
            return 0;
        }
        int next = tree.child(tree.child(edge));
        int steps = 1 + Math.max(0, values.freeSteps(tree, next));
        return next == node || steps > tree.size() / SLOTS_PER_STATE ? -1 : steps;
    }

    private boolean applies() {
        return discount > ofFreeSteps && rooted.hasCycles();
    }
}
