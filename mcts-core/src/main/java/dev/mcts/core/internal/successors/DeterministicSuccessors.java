package dev.mcts.core.internal.successors;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Successors;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/** Without chance an edge holds its own node. No state is stored: each descent plays the actions again from the root. */
public final class DeterministicSuccessors<S, A> implements Successors<S, A> {
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Expander<S, A> expander;
    private final int horizon;

    public DeterministicSuccessors(
            Simulator<S, A> simulator, UniformRandomProvider rng, Expander<S, A> expander, int horizon) {
        this.simulator = simulator;
        this.rng = rng;
        this.expander = expander;
        this.horizon = horizon;
    }

    @Override
    public S step(Tree<S, A> tree, Path<S> path, int edge, S state) {
        return simulator.step(state, tree.action(edge), rng);
    }

    @Override
    public int arrive(Tree<S, A> tree, Path<S> path, int edge, S next) {
        // A state that has a node is known to be live.
        int node = path.length() == horizon ? NONE : tree.child(edge);
        return node != NONE ? node : arriveAtFrontier(tree, path, edge, next);
    }

    private int arriveAtFrontier(Tree<S, A> tree, Path<S> path, int edge, S next) {
        if (simulator.isTerminal(next)) {
            path.endTerminal(next);
            return NONE;
        }
        int holder = path.length() < horizon ? edge : NONE;
        int node = holder == NONE ? NONE : expander.nodeOf(tree, holder, next, path.length());
        if (node == NONE) {
            path.endLive(next, holder);
        }
        return node;
    }
}
