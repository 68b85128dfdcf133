package dev.mcts.core.internal.minimax;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Successors;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Nodes keep their states, so a descent plays no action twice. It ends where it makes a node, all of whose children are
 * valued at once.
 */
public final class EvaluatedSuccessors<S, A> implements Successors<S, A> {
    private final Simulator<S, A> game;
    private final UniformRandomProvider rng;
    private final Expander<S, A> expander;
    private final Evaluations<S, A> evaluations;
    private final int horizon;

    public EvaluatedSuccessors(
            Simulator<S, A> game,
            UniformRandomProvider rng,
            Expander<S, A> expander,
            Evaluations<S, A> evaluations,
            int horizon) {
        this.game = game;
        this.rng = rng;
        this.expander = expander;
        this.evaluations = evaluations;
        this.horizon = horizon;
    }

    @Override
    public S step(Tree<S, A> tree, Path<S> path, int edge, S state) {
        int node = tree.child(edge);
        return node != NONE ? tree.state(node) : game.step(state, tree.action(edge), rng);
    }

    @Override
    public int arrive(Tree<S, A> tree, Path<S> path, int edge, S next) {
        int node = path.length() == horizon ? NONE : tree.child(edge);
        return node != NONE ? node : arriveAtFrontier(tree, path, edge, next);
    }

    private int arriveAtFrontier(Tree<S, A> tree, Path<S> path, int edge, S next) {
        if (game.isTerminal(next)) {
            path.endTerminal(next);
            return NONE;
        }
        if (path.length() < horizon && evaluations.values.isValued(tree, edge)) {
            int shared = expander.share(tree, edge, next, path.length());
            int node = shared != NONE ? shared : expander.expand(edge, next, path.length(), Double.NaN);
            // Going on to the end of the game lets the solver prove it.
            if (shared != NONE || (node != NONE && evaluations.valueChildren(tree, path, node, next))) {
                return node;
            } else if (node != NONE) {
                path.endKnown();
                path.returns().cutOff();
                return NONE;
            }
        }
        path.endLive(next, NONE);
        return NONE;
    }
}
