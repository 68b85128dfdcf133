package dev.mcts.core.internal.backup;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.run.Generators;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Finds out whether the best play of an MDP never ends and keeps on earning. Without a discount its values would then rise with
 * every backup, and rank states by how often they were visited. Now and then it plays the best edges on the learned model.
 */
final class EndlessGain {
    private static final int FIRST_GAP = 500;
    private static final int LONGEST_GAP = 50_000;
    private static final int READS_PER_STEP = 4;
    private static final int LEAST_STEPS = 50;

    private final RootedTree<?, ?> rooted;
    private final BellmanValues values;
    private int clearings;
    private int gap = FIRST_GAP;
    private long steps;
    private int readsLeft;

    EndlessGain(RootedTree<?, ?> rooted, BellmanValues values) {
        this.rooted = rooted;
        this.values = values;
    }

    /** Takes a simulation that has been backed up. */
    void watch(Tree<?, ?> tree, Path<?> path) {
        if (clearings != rooted.clearings()) {
            clearings = rooted.clearings();
            gap = FIRST_GAP;
            steps = 0;
        }
        steps += path.length();
        if (steps < gap) {
            return;
        }
        readsLeft = READS_PER_STEP * gap;
        gap = Math.min(2 * gap, LONGEST_GAP);
        steps = 0;
        double level = levelOfEndlessGain(tree, path.node(0));
        if (Double.isNaN(level) || Double.isNaN(rooted.endlessLevel())) {
            rooted.setEndlessLevel(level);
        }
    }

    /**
     * Returns the highest value on the way if play goes on and earns, or else NaN. Only the later half's rewards count, since the
     * way to a cycle may pay or cost anything.
     */
    private double levelOfEndlessGain(Tree<?, ?> tree, int start) {
        // The search's own generator is left alone.
        UniformRandomProvider chance = Generators.of(tree.visits(start));
        int half = readsLeft / 2;
        int counted = 0;
        double mean = 0;
        double size = 0;
        double level = values.value(tree, start, 0);
        for (int node = start; readsLeft > 0; ) {
            int edge = bestEdge(tree, node);
            node = edge == NONE ? NONE : next(tree, edge, chance.nextDouble());
            if (!values.isValued(tree, node)) {
                return Double.NaN;
            }
            level = Math.max(level, values.value(tree, node, 0));
            if (readsLeft < half) {
                counted++;
                mean = BellmanValues.blend(mean, values.fixed(tree, edge), 1.0 / counted);
                size = BellmanValues.blend(size, Math.abs(values.fixed(tree, edge)), 1.0 / counted);
            }
        }
        return counted >= LEAST_STEPS && mean / 2 > size / Math.sqrt(counted) ? level : Double.NaN;
    }

    private int bestEdge(Tree<?, ?> tree, int node) {
        int best = NONE;
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++, readsLeft--) {
                if (tree.visits(edge) > 0
                        && (best == NONE || values.value(tree, edge, 0) > values.value(tree, best, 0))) {
                    best = edge;
                }
            }
        }
        return best;
    }

    /** Returns {@code NONE} where the episode ends, or the model does. */
    private int next(Tree<?, ?> tree, int edge, double share) {
        double left = share * values.draws(tree, edge);
        for (int outcome = tree.child(edge); outcome != NONE; outcome = tree.nextHolder(outcome), readsLeft--) {
            left -= values.draws(tree, outcome);
            if (left < 0) {
                return tree.child(outcome);
            }
        }
        return NONE;
    }
}
