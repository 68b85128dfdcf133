package dev.mcts.core.internal.part;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;

/**
 * Spends a share of the steps on going where little is known, however far that is and whatever it seems to be worth. No
 * bonus on the scale of the rewards seen can promise that, since the best reward may be of another order. Bellman values
 * do not depend on who played the steps, so these do them no harm. Where states hardly repeat, all is new anyway.
 *
 * <p>An edge's novelty is {@code 1 / (n + 1)^2}, or nearly that of the states it leads to if that is more. A state has the
 * novelty of its most novel edge. Novelty mostly falls, so a stored one is a bound, and only the leader's is checked.
 */
public final class DeepExploration<S, A> implements Part.Steering<S, A> {
    /** The share of the steps falls from the first to the second as the root's novelty does. */
    private static final double MOST_SHARE = 0.5;

    private static final double LEAST_SHARE = 0.1;
    private static final double SHARE_PER_NOVELTY = 200;
    /** What a step takes off the novelty beyond it, so that a cycle cannot keep up its own. */
    private static final double FADE = 0.99;

    private static final int MOST_OUTCOMES = 32;
    private static final int MOST_CHECKS = 4;

    private final RootedTree<S, A> rooted;
    /** One less the novelty of each node and edge, so that a new one is as novel as can be. */
    private final Column<double[]> familiarities;

    private double stepsOwed;

    public DeepExploration(RootedTree<S, A> rooted, Column<double[]> familiarities) {
        this.rooted = rooted;
        this.familiarities = familiarities;
    }

    public static Column<double[]> column(Layout layout) {
        return layout.add(double[]::new, 8);
    }

    @Override
    public void steer(Scores scores, Path<S> path) {
        if (path.length() == 0 && stepsOwed > 0 && rooted.statesRepeat()) {
            path.markExploring();
        }
        if (!path.isExploring()) {
            return;
        }
        Tree<S, A> tree = rooted.tree();
        int leader = mostNovel(tree, scores);
        for (int checks = 0, checked = NONE; checks < MOST_CHECKS && leader != checked; checks++) {
            checked = leader;
            updateEdge(tree, leader);
            leader = mostNovel(tree, scores);
        }
        int chosen = leader;
        setNovelty(tree, scores.node(), novelty(tree, chosen));
        scores.retain(edge -> scores.slot(edge) == chosen);
    }

    @Override
    public void backUp(Path<S> path) {
        Tree<S, A> tree = rooted.tree();
        if (path.isExploring()) {
            stepsOwed -= path.length();
            for (int depth = path.length() - 1; depth >= 0; depth--) {
                updateNode(tree, path.node(depth), path.edge(depth));
            }
        } else if (rooted.statesRepeat()) {
            double share = Math.max(LEAST_SHARE, Math.min(MOST_SHARE, SHARE_PER_NOVELTY * novelty(tree, tree.root())));
            stepsOwed += path.length() * share / (1 - share);
        }
    }

    /** The edges are shuffled, so the first may win a tie. Simulations in flight count as visits. */
    private int mostNovel(Tree<S, A> tree, Scores scores) {
        int best = scores.slot(0);
        double highest = -1;
        for (int index = 0; index < scores.size(); index++) {
            int edge = scores.slot(index);
            double novelty = novelty(tree, edge) * (tree.visits(edge) + 1) / (scores.visits(index) + 1);
            if (novelty > highest) {
                highest = novelty;
                best = edge;
            }
        }
        return best;
    }

    private void updateNode(Tree<S, A> tree, int node, int taken) {
        updateEdge(tree, taken);
        // A node of several blocks is too wide to read at every step, and keeps what its last choice found.
        double highest = tree.nextBlock(node) == NONE ? 0 : novelty(tree, node);
        for (int edge = node + 1, last = node + tree.count(node); edge <= last; edge++) {
            double novelty = novelty(tree, edge);
            highest = novelty > highest ? novelty : highest;
        }
        setNovelty(tree, node, highest);
    }

    private void updateEdge(Tree<S, A> tree, int edge) {
        int visits = tree.visits(edge);
        double ahead = 0;
        double total = 0;
        int outcome = tree.firstHolder(edge);
        for (int read = 0; outcome != NONE && read < MOST_OUTCOMES; read++, outcome = tree.nextHolder(outcome)) {
            double arrivals = Math.max(1, tree.visits(outcome));
            total += arrivals;
            ahead += arrivals * novelty(tree, tree.child(outcome));
        }
        // Arrivals that are missing have ended the episode.
        double all = outcome == NONE ? Math.max(total, Math.max(1, visits)) : total;
        setNovelty(tree, edge, Math.max(1 / ((visits + 1.0) * (visits + 1.0)), FADE * ahead / all));
    }

    private double novelty(Tree<S, A> tree, int slot) {
        return 1 - tree.page(familiarities, slot)[Tree.offset(slot)];
    }

    private void setNovelty(Tree<S, A> tree, int slot, double novelty) {
        tree.page(familiarities, slot)[Tree.offset(slot)] = 1 - novelty;
    }
}
