package dev.mcts.core.internal.hidden;

import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.uct.NodeKind;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Rollout;
import java.util.function.IntSupplier;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The seams of information-set search: a graph of the movers' views, with the means of UCT.
 *
 * @param sharers how many structures share the cap on nodes at present
 */
record Views<S, A>(ViewedGame<S, ?, A> game, LeafHooks<S, A> hooks, int horizon, IntSupplier sharers)
        implements NodeKind<Percept<S, A>, A> {
    @Override
    public int capParts() {
        return sharers.getAsInt();
    }

    @Override
    public Sharing sharing() {
        return Sharing.BY_STATE;
    }

    @Override
    public Seams<Percept<S, A>, A> newThread(RootedTree<Percept<S, A>, A> rooted, UniformRandomProvider rng) {
        return new Seams<>(
                expander -> new ViewSuccessors<>(game, expander, horizon, !hooks.areSet(), rng), null, newRollout());
    }

    Rollout<Percept<S, A>> newRollout() {
        Rollout<S> rollout = hooks.rollouts().apply(game.open);
        return (leaf, stepsLeft, rng, returns) -> rollout.run(leaf.state, horizon - leaf.steps, rng, returns);
    }
}
