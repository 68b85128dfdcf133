package dev.mcts.core.internal.backup;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.ModelException;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Backup;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Range;
import dev.mcts.core.internal.walk.Ranking;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import dev.mcts.core.spi.Simulator;
import java.util.Comparator;

/**
 * Backs up values from values (Keller and Helmert, 2013). Each step adds to a model of its edge, an edge is worth its mean
 * reward and its outcomes' values, and a state is worth {@linkplain BestValue its best edge}. What exploring costs is
 * therefore never counted, and it does not matter which path reached a state.
 *
 * <p>Computing every edge of a state from all its outcomes would cost far more than a step. So that is done every few
 * visits, the fewer the narrower the state is. In between only the edge that was taken changes.
 */
public final class BellmanBackup<S, A> implements Backup<S, A> {
    /** About how many outcomes a step may read for each of its two jobs: its own edge, and the others. */
    private static final int READS_PER_STEP = 8;
    /** An edge with no more outcomes is computed afresh whenever it is taken. */
    private static final int FEW_OUTCOMES = 4 * READS_PER_STEP;
    /** An edge with more keeps a running mean, since reading them all would take milliseconds. */
    private static final int MOST_OUTCOMES = 1 << 15;
    /** A node with no more edges is valued afresh whenever one of them has moved. */
    private static final int FEW_EDGES = 8 * READS_PER_STEP;
    /** With so many visits an edge, a node changes slowly, and its other edges are computed so many times less often. */
    private static final int SETTLED_VISITS = 16;

    private static final int SETTLED_GAPS = 4;
    /** A deviation follows about so many draws, and so forgets what values were before they settled. */
    static final int DRAWS_PER_DEVIATION = 8;
    /** The standard deviation of a normal variable, in units of its mean deviation. */
    static final double NORMAL_RATIO = 1.25;

    /** With it a sum comes within 9% of the root of the sum of squares, which could overflow. */
    private static final double PYTHAGORAS = 0.41;
    /** A deviation that falls so many times at once dates from before a penalty was avoided, and is dropped. */
    private static final double LEAP = 1000;

    /** The standard errors by which an edge may be better than it looks. */
    private static final double DOUBT = 3;

    private static final double SCORE_STEPS = 0x1p20;
    private static final long ROUNDING_BITS = 0xfff;

    private final RootedTree<S, A> rooted;
    private final BellmanValues values;
    private final BestValue bestValue;
    private final PooledValue pooledValue;
    private final PooledSteps pooledSteps;
    private final CycleValues cycles;
    /** The deviation of one draw in the node last updated, on the way back along a path. */
    private double noiseBelow;

    /** Takes whether the scale reaches down to the worst edge, as rules that were made for trees expect. */
    public BellmanBackup(
            RootedTree<S, A> rooted,
            BellmanValues values,
            Simulator<S, A> problem,
            int horizon,
            boolean scalesAllEdges) {
        this.rooted = rooted;
        this.values = values;
        bestValue = new BestValue(rooted, values, scalesAllEdges);
        pooledValue = new PooledValue(values);
        pooledSteps = new PooledSteps(values, problem.discount());
        cycles = new CycleValues(rooted, values, problem, horizon);
    }

    /** A path that has come back learns at once, or it would take the same edges round and round. */
    @Override
    public void enter(Tree<S, A> tree, Path<S> path) {
        if (path.hasReturned()) {
            noiseBelow = 0;
            valueUnknown(tree, path.outcome(path.length() - 1));
            for (int depth = path.length() - 1; depth >= path.recorded(); depth--) {
                learn(tree, path, depth);
            }
            path.markRecorded();
        }
    }

    @Override
    public void record(Tree<S, A> tree, Path<S> path) {
        int last = path.length() - 1;
        if (last < 0) {
            return;
        }
        int outcome = path.outcome(last);
        noiseBelow = 0;
        if (path.end() == Path.End.KNOWN) {
            valueUnknown(tree, outcome);
        } else if (!path.returns().isCutOff()) {
            cycles.seeEnd(path.returns());
        }
        for (int player = 0; player < values.players && outcome != NONE && path.end() != Path.End.KNOWN; player++) {
            values.blendValue(tree, outcome, player, path.returns().get(player), 1.0 / tree.visits(outcome));
        }
        // Replays, as in a tree that widens its outcomes, would make an edge's visits differ from its draws.
        boolean isQuick = isLikeTree() && values.players == 1 && tree.sharing() != Sharing.NONE;
        for (int depth = last; depth >= path.recorded(); depth--) {
            double noise = isQuick ? pooledSteps.learn(tree, path, depth) : Double.NaN;
            if (Double.isNaN(noise)) {
                learn(tree, path, depth);
            } else {
                noiseBelow = noise;
            }
        }
        // The values on the way here have changed since these steps were learned.
        for (int depth = path.recorded() - 1; depth >= 0; depth--) {
            double before = values.value(tree, path.edge(depth), path.player(depth));
            if (tree.outcomes(path.edge(depth)) <= FEW_OUTCOMES) {
                cycles.refresh(tree, path.node(depth), path.edge(depth));
            }
            updateNode(tree, path, depth, before, false);
        }
        cycles.watch(tree, path);
    }

    @Override
    public void score(Tree<S, A> tree, Scores scores) {
        Range range = values.scale(tree, scores.node());
        int mover = tree.player(scores.node());
        scores.setRange(range);
        for (int edge = 0; edge < scores.size(); edge++) {
            int slot = scores.slot(edge);
            double scaled = range.scaled(range.stored(values.value(tree, slot, mover)));
            // The scale allows for the noise of the best edges. One that is noisier gets the benefit of the doubt.
            double excess = DOUBT * range.scaledLength(values.spread(tree, slot)) - 1;
            if (excess > 0) {
                scaled += excess / Math.sqrt(scores.visits(edge));
            }
            // However bad an edge looks, it is tried again in time. Rounding keeps equal values equal in any unit.
            scaled = scaled > 1 ? 1 : scaled > 0 ? Math.rint(scaled * SCORE_STEPS) / SCORE_STEPS : 0;
            scores.setValue(edge, scores.visits(edge) == 0 ? Double.NaN : scaled);
        }
    }

    @Override
    public double value(Tree<S, A> tree, Scores scores, int edge) {
        int mover = tree.player(scores.node());
        return tree.outcomes(edge) > MOST_OUTCOMES
                ? values.value(tree, edge, mover)
                : cycles.compute(tree, edge, mover);
    }

    /** The highest value wins, less a standard error, so that one lucky draw does not. */
    @Override
    public Comparator<EdgeReport<?>> order(Tree<S, A> tree, Scores scores) {
        int witness = scores.slot(0);
        for (int edge = 1; edge < scores.size(); edge++) {
            witness = tree.visits(scores.slot(edge)) > tree.visits(witness) ? scores.slot(edge) : witness;
        }
        double noise = values.spread(tree, witness);
        int node = scores.node();
        return Ranking.by(edge -> {
            double value = cycles.onlyGoesRound(tree, node, edge.slot()) ? cycles.ofEndlessPlay() : edge.value();
            return rounded(value - noise / Math.sqrt((double) edge.visits()));
        });
    }

    private void learn(Tree<S, A> tree, Path<S> path, int depth) {
        int edge = path.edge(depth);
        int outcome = path.outcome(depth);
        double before = values.value(tree, edge, path.player(depth));
        if (!path.isReplayed(depth)) {
            if (outcome != NONE) {
                values.countDraw(tree, outcome);
            }
            double share = 1 / values.countDraw(tree, edge);
            for (int player = 0; player < values.players; player++) {
                values.blendFixed(
                        tree,
                        edge,
                        player,
                        outcome == NONE ? sample(tree, path, depth, player) : path.reward(depth),
                        share);
            }
        }
        int visits = tree.visits(edge) + 1;
        int outcomes = tree.outcomes(edge);
        boolean refreshes =
                outcomes <= FEW_OUTCOMES || (outcomes <= MOST_OUTCOMES && isDue(visits, outcomes / READS_PER_STEP));
        if (refreshes) {
            cycles.refresh(tree, path.node(depth), edge);
        }
        for (int player = 0; player < values.players; player++) {
            if (outcome != NONE) {
                // It stands in for the node, should recycling drop that.
                values.setValue(tree, outcome, player, values.valueAfter(tree, outcome, player));
            }
            if (!refreshes) {
                values.blendValue(tree, edge, player, sample(tree, path, depth, player) + cycles.bonus(), 1.0 / visits);
            }
        }
        learnDeviation(tree, path, depth, visits);
        tree.record(path.node(depth), edge, 1, 0);
        updateNode(tree, path, depth, before, true);
    }

    private void learnDeviation(Tree<S, A> tree, Path<S> path, int depth, int visits) {
        int edge = path.edge(depth);
        int mover = path.player(depth);
        double value = values.value(tree, edge, mover);
        double sample = values.freeSteps(tree, edge) == 0 ? sample(tree, path, depth, mover) + cycles.bonus() : value;
        if (!Double.isFinite(value)) {
            throw new ModelException("The rewards of step after " + tree.action(edge) + " add up to " + value
                    + ".\nScale them down, so that every return is finite.");
        }
        if (visits > 1) {
            // Replays add visits and no evidence, so a visit then counts for less than a draw.
            double draws = Math.max(2, values.draws(tree, edge));
            double own = Math.abs(sample - value) * NORMAL_RATIO * Math.sqrt(visits / (draws - 1));
            // An outcome's value is itself an estimate, whose error shrinks with all the visits of its node.
            int outcome = path.outcome(depth);
            double below = noiseBelow;
            if (below != 0 && tree.visits(outcome) < tree.visits(tree.child(outcome))) {
                below *= Math.sqrt((double) tree.visits(outcome) / tree.visits(tree.child(outcome)));
            }
            double deviation =
                    Math.min(Math.max(own, below) + Math.min(own, below) * PYTHAGORAS, Double.MAX_VALUE / LEAP);
            double blended = BellmanValues.blend(
                    values.spread(tree, edge), deviation, 1.0 / Math.min(visits - 1, DRAWS_PER_DEVIATION));
            values.setSpread(tree, edge, Math.min(blended, LEAP * deviation));
        }
    }

    /** Returns what one step of a path turned out to be worth, by the values as they are now. */
    private double sample(Tree<S, A> tree, Path<S> path, int depth, int player) {
        int outcome = path.outcome(depth);
        double after = outcome == NONE ? path.returns().get(player) : values.valueAfter(tree, outcome, player);
        return path.reward(depth) + cycles.discount(tree, path.edge(depth)) * after;
    }

    /** Takes the mover's value of the edge before this step, and whether the step is new to the node. */
    private void updateNode(Tree<S, A> tree, Path<S> path, int depth, double before, boolean isNewVisit) {
        int node = path.node(depth);
        int taken = path.edge(depth);
        if (!values.isValued(tree, node)) {
            values.inheritEstimate(tree, node, depth == 0 ? NONE : path.outcome(depth - 1));
        }
        noiseBelow = isLikeTree() ? pooledValue.update(tree, node, taken) : Double.NaN;
        if (Double.isNaN(noiseBelow)) {
            updateBest(tree, path, depth, before, isNewVisit);
        }
    }

    /** Returns whether few states are reached by other paths, so that an edge moves only when it is taken. */
    private boolean isLikeTree() {
        return !rooted.statesRepeat() && !rooted.hasCycles();
    }

    private void updateBest(Tree<S, A> tree, Path<S> path, int depth, double before, boolean isNewVisit) {
        int node = path.node(depth);
        int taken = path.edge(depth);
        int edges = tree.edges(node);
        int visits = tree.visits(node);
        boolean isSettled = visits / SETTLED_VISITS >= edges;
        int outcomes = Math.max(1, Math.min(tree.outcomes(taken), FEW_OUTCOMES));
        int gap = Math.max(1, (int) ((long) Math.min(edges, visits) * outcomes / READS_PER_STEP));
        boolean isDue = isNewVisit && isDue(visits, isSettled ? SETTLED_GAPS * gap : gap);
        if (isDue && (!isLikeTree() || isSettled)) {
            refreshOthers(tree, node, taken);
        }
        double now = values.value(tree, taken, path.player(depth));
        boolean hasMoved = !isSettled || values.isNoticeable(tree, node, now - before);
        if (isDue || (edges <= FEW_EDGES ? hasMoved : isDue(visits, edges / READS_PER_STEP))) {
            noiseBelow = bestValue.update(tree, node, isDue);
        } else {
            noiseBelow = values.isAtTop(tree, node, now) ? values.spread(tree, taken) : 0;
        }
    }

    private void refreshOthers(Tree<S, A> tree, int node, int taken) {
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                if (edge != taken && tree.visits(edge) > 0 && tree.outcomes(edge) <= FEW_OUTCOMES) {
                    cycles.refresh(tree, node, edge);
                }
            }
        }
    }

    /** Gives a stand-in to a state that a path has come back to before anything is known of it. */
    private void valueUnknown(Tree<S, A> tree, int outcome) {
        for (int player = 0; player < values.players && values.draws(tree, outcome) == 0; player++) {
            values.setValue(tree, outcome, player, cycles.ofEndlessPlay());
        }
    }

    /** Says yes about once in a gap. It takes a power of two, since a gap that grows with the visits would divide them often. */
    private static boolean isDue(int visits, int gap) {
        return (visits & (Integer.highestOneBit(gap + gap / 2) - 1)) == 0;
    }

    private static double rounded(double value) {
        return Double.longBitsToDouble((Double.doubleToRawLongBits(value) + ROUNDING_BITS / 2) & ~ROUNDING_BITS);
    }
}
