package dev.mcts.core.internal.successors;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Successors;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/** Every descent samples chance afresh, and finds the outcome among those of its edge by {@code equals}. */
public class SampledSuccessors<S, A> implements Successors<S, A> {
    final Simulator<S, A> simulator;
    final UniformRandomProvider rng;
    final Expander<S, A> expander;
    final int horizon;

    public SampledSuccessors(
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
        boolean isTerminal = simulator.isTerminal(next);
        boolean goesOn = !isTerminal && path.length() < horizon;
        int outcome = outcome(tree, path, edge, next, goesOn);
        if (isTerminal) {
            path.endTerminal(next);
            return NONE;
        }
        int holder = goesOn ? outcome : NONE;
        int node = holder == NONE ? NONE : expander.nodeOf(tree, holder, next, path.length());
        if (node == NONE) {
            path.endLive(next, holder);
        }
        return node;
    }

    @Override
    public void count(Tree<S, A> tree, Path<S> path) {
        path.countArrivals(tree);
    }

    /** Returns the outcome that stores a state, or {@code NONE}, and notes it in the path with the reward. */
    int outcome(Tree<S, A> tree, Path<S> path, int edge, S next, boolean goesOn) {
        int outcome = goesOn ? tree.outcome(edge, next) : NONE;
        path.setOutcome(outcome, simulator.reward(), false);
        return outcome;
    }
}
