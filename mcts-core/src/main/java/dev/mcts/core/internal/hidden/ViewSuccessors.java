package dev.mcts.core.internal.hidden;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Successors;
import dev.mcts.core.spi.Simulator;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Nodes are the movers' own views (Cowling, Powley and Whitehouse, 2012), shared by all paths that reach them.
 *
 * <p>Most views of the other players are met only once, since their secrets are drawn anew. So a view gets its node when it
 * is met again. Until then another player moves at random, which lets the descent reach the searcher's next turn.
 * Looking their views up costs more than their moves do, so it is done only now and then unless meetings earn credit.
 */
final class ViewSuccessors<S, A> implements Successors<Percept<S, A>, A> {
    /** So many moves in a row without a node end the descent. */
    private static final int MOST_SKIPPED = 16;

    private static final int MOST_MET = 1 << 14;

    private static final int MOST_CREDIT = 256;
    private static final int CREDIT_PER_MEETING = 8;
    private static final int SIMULATIONS_PER_LOOK = 16;

    private final ViewedGame<S, ?, A> game;
    private final Simulator<S, A> open;
    private final Expander<Percept<S, A>, A> expander;
    private final int horizon;
    private final boolean skips;
    private final UniformRandomProvider rng;

    /** Views that were met lately, and had no node. */
    private final Set<Percept<S, A>> met = new HashSet<>();

    private final SharedSamples<S, A> samples;
    private boolean wasMet;
    private int credit;
    private boolean looksAtOthers;

    /** Takes whether moves may be random, which they may not if the user has said how to value states. */
    ViewSuccessors(
            ViewedGame<S, ?, A> game,
            Expander<Percept<S, A>, A> expander,
            int horizon,
            boolean skips,
            UniformRandomProvider rng) {
        this.game = game;
        this.expander = expander;
        this.horizon = horizon;
        this.skips = skips;
        this.rng = rng;
        open = game.open;
        samples = new SharedSamples<>(game, rng);
    }

    @Override
    public Percept<S, A> step(Tree<Percept<S, A>, A> tree, Path<Percept<S, A>> path, int edge, Percept<S, A> from) {
        Percept<S, A> start = from;
        if (path.length() == 1) {
            beginSimulation(tree);
            start = samples.get(from, tree.visits(edge));
        }
        S state = open.step(start.state, tree.action(edge), rng);
        for (int skipped = 0; ; skipped++) {
            int steps = start.steps + skipped + 1;
            boolean goesOn = !open.isTerminal(state) && steps < horizon;
            boolean maySkip = goesOn && skips && skipped < MOST_SKIPPED && open.player(state) != path.player(0);
            if (!maySkip || looksAtOthers) {
                Percept<S, A> next = game.percept(state, steps);
                wasMet = goesOn && (tree.transposition(0, next) != NONE || !met.add(next));
                if (maySkip) {
                    credit = Math.max(0, Math.min(MOST_CREDIT, credit + (wasMet ? CREDIT_PER_MEETING : -1)));
                }
                if (wasMet || !maySkip) {
                    return next;
                }
            }
            state = open.step(state, open.randomAction(state, rng), rng);
        }
    }

    @Override
    public int arrive(Tree<Percept<S, A>, A> tree, Path<Percept<S, A>> path, int edge, Percept<S, A> next) {
        int outcome = wasMet ? tree.outcome(edge, next) : NONE;
        path.setOutcome(outcome, 0, false);
        int node = outcome == NONE ? NONE : tree.child(outcome);
        if (outcome != NONE && node == NONE) {
            node = expander.share(tree, outcome, next, path.length());
            node = node != NONE ? node : expander.expand(outcome, next, path.length(), Double.NaN);
        }
        if (next.isTerminal()) {
            path.endTerminal(next);
        } else if (node == NONE || isOnPath(path, node)) {
            path.endLive(next, NONE);
            return NONE;
        }
        return node;
    }

    @Override
    public void count(Tree<Percept<S, A>, A> tree, Path<Percept<S, A>> path) {
        path.countArrivals(tree);
    }

    private void beginSimulation(Tree<?, ?> tree) {
        int visits = tree.visits(tree.root());
        if (visits == 0 || met.size() >= Math.min(MOST_MET, tree.capacity())) {
            met.clear();
        }
        credit = visits == 0 ? MOST_CREDIT : credit;
        looksAtOthers = credit > 0 || visits % SIMULATIONS_PER_LOOK == 0;
    }

    /** Views that forget can come round again, and the same choices would then follow for ever. */
    private static boolean isOnPath(Path<?> path, int node) {
        for (int depth = 0; depth < path.length(); depth++) {
            if (path.node(depth) == node) {
                return true;
            }
        }
        return false;
    }
}
