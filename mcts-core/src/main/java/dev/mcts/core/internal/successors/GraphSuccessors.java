package dev.mcts.core.internal.successors;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Sampled outcomes in a graph, where all paths to a state share its node.
 *
 * <p>Where states repeat, every state of a simulation deserves a node, since a rollout would throw its steps away. Where
 * they do not, such nodes only cost memory. So a new state gets its node at once only while there is credit, which paths
 * earn by meeting. Otherwise it is valued first, as in a tree.
 */
public final class GraphSuccessors<S, A> extends SampledSuccessors<S, A> {
    private static final int FIRST_CREDIT = 1000;
    private static final int CREDIT_PER_MEETING = 2;
    private static final int EDGES_PER_CREDIT = 32;
    private static final int LEAST_CREDIT = 50;
    private static final int MOST_CREDIT = 10_000;

    /** A simulation ends after so many returns to its own nodes, and some more for each node, lest a slippery way be cut. */
    private static final int LEAST_RETURNS = 30;

    private static final int RETURNS_PER_NODE = 5;
    private static final int SEEN_BITS = 10;

    private final RootedTree<S, A> rooted;
    private final boolean isEager;
    private int credit = FIRST_CREDIT;

    /** Nodes with the number of the last simulation in them. One that is overwritten only hides a return. */
    private final long[] seen = new long[1 << SEEN_BITS];

    private long simulation;
    private int returnsLeft;

    /** Takes whether a state may get its node without being valued, which would pass over the user's hooks. */
    public GraphSuccessors(
            RootedTree<S, A> rooted,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Expander<S, A> expander,
            int horizon,
            boolean isEager) {
        super(simulator, rng, expander, horizon);
        this.rooted = rooted;
        this.isEager = isEager;
    }

    @Override
    public int arrive(Tree<S, A> tree, Path<S> path, int edge, S next) {
        if (path.length() == 1) {
            simulation += 1L << 32;
            returnsLeft = LEAST_RETURNS;
            see(path.node(0));
        }
        boolean isTerminal = simulator.isTerminal(next);
        boolean isAtHorizon = path.length() == horizon;
        // A state's value does not end at the horizon, unless the steps left are part of what a node is.
        int outcome =
                outcome(tree, path, edge, next, !isTerminal && !(isAtHorizon && tree.sharing() == Sharing.BY_DEPTH));
        int node = outcome == NONE ? NONE : tree.child(outcome);
        if (outcome != NONE && node == NONE) {
            node = link(tree, outcome, next, path.length());
            if (node != NONE) {
                // One copy of the state saves memory, and stays in the cache.
                tree.setState(outcome, tree.state(node));
            }
        }
        if (isTerminal) {
            path.endTerminal(next);
        } else if (node == NONE) {
            path.endLive(next, outcome);
        } else if (isAtHorizon || isSpent(path, node)) {
            path.endKnown();
            if (isAtHorizon) {
                path.returns().cutOff();
            }
            return NONE;
        }
        return node;
    }

    private int link(Tree<S, A> tree, int outcome, S state, int depth) {
        int node = expander.share(tree, outcome, state, depth);
        boolean isDue = expander.isDue(tree, outcome);
        if (node != NONE || !isDue) {
            credit = Math.max(0, Math.min(MOST_CREDIT, credit + (node == NONE ? -1 : CREDIT_PER_MEETING)));
            rooted.setStatesRepeat(credit > LEAST_CREDIT);
        }
        if (node != NONE) {
            rooted.markMeeting();
        }
        boolean expands = node == NONE && depth < horizon && (isDue || (isEager && credit > LEAST_CREDIT));
        if (!expands) {
            return node;
        }
        node = expander.expand(outcome, state, depth, Double.NaN);
        credit -= isDue ? 0 : tree.edges(node) / EDGES_PER_CREDIT;
        return node;
    }

    /** Notes an arrival, and returns whether the path has come back too often. */
    private boolean isSpent(Path<S> path, int node) {
        if (!see(node)) {
            returnsLeft += RETURNS_PER_NODE;
            return false;
        }
        rooted.markCycle(node);
        path.markReturn();
        return --returnsLeft < 0;
    }

    /** Returns whether this simulation has been in a node before. */
    private boolean see(int node) {
        int entry = (node * 0x9e3779b9) >>> (Integer.SIZE - SEEN_BITS);
        boolean isKnown = seen[entry] == simulation + node;
        seen[entry] = simulation + node;
        return isKnown;
    }
}
