package dev.mcts.core.internal.minimax;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Gives edges their first values, from the evaluator. */
public final class Evaluations<S, A> implements Part<S, A> {
    /** Any further edges of a node stay untried, and are valued one a simulation. So are those that time is too short for. */
    private static final int MOST_AT_ONCE = 256;
    /** The clock is read after each evaluation once the time left is less than so many simulations. */
    private static final int LAST_SIMULATIONS = 16;

    final MinimaxValues values;
    final Swings swings = new Swings();
    private final UnitCheck units = new UnitCheck();
    private final Simulator<S, A> game;
    private final Rollout<S> evaluation;
    private final UniformRandomProvider rng;
    private final int horizon;
    private final Returns returns;
    private final double[] current;
    private final double[] best;
    private @Nullable Allowance allowance;
    private long lastBegan;

    /** Takes the way to value a state without moving. */
    public Evaluations(
            MinimaxValues values, Simulator<S, A> game, Rollout<S> evaluation, UniformRandomProvider rng, int horizon) {
        this.values = values;
        this.game = game;
        this.evaluation = evaluation;
        this.rng = rng;
        this.horizon = horizon;
        returns = new Returns(game.players());
        current = new double[game.players()];
        best = new double[game.players()];
    }

    @Override
    public void begin(Allowance allowance) {
        this.allowance = allowance;
        lastBegan = -1;
    }

    @Override
    public void forget() {
        swings.forget();
    }

    /** Values the last edge of a path by its leaf, unless it has a value. */
    void valueLeaf(Tree<S, A> tree, Path<S> path) {
        int last = path.length() - 1;
        if (!values.isValued(tree, path.edge(last))) {
            store(tree, path.edge(last), path.player(last), path.leaf(), path.returns(), path.length());
        }
    }

    /** Values the edges of the new node that a path has reached, and returns whether the best of them ends the game. */
    boolean valueChildren(Tree<S, A> tree, Path<S> path, int node, S state) {
        int mover = tree.player(node);
        boolean watchesClock = isNearDeadline();
        boolean bestEnds = false;
        best[mover] = Double.NEGATIVE_INFINITY;
        for (int edge = node + 1, last = node + Math.min(tree.count(node), MOST_AT_ONCE); edge <= last; edge++) {
            S child = game.step(state, tree.action(edge), rng);
            evaluation.run(child, 0, rng, returns);
            if (!values.isValued(tree, edge)) {
                store(tree, edge, mover, child, returns, path.length() + 1);
            }
            if (returns.get(mover) > best[mover]) {
                bestEnds = !returns.isCutOff();
                copy(returns, best);
            }
            if (watchesClock && isLate()) {
                return bestEnds;
            }
        }
        if (!bestEnds) {
            learnSwing(tree, path.edge(path.length() - 1), mover);
        }
        return bestEnds;
    }

    private void learnSwing(Tree<S, A> tree, int edge, int mover) {
        // An edge with more visits had a subtree before, and has the value of that.
        if (tree.visits(edge) <= 1) {
            for (int player = 0; player < current.length; player++) {
                current[player] = values.value(tree, edge, player);
            }
            swings.learn(mover, current, best);
        }
    }

    private void store(Tree<S, A> tree, int edge, int mover, S state, Returns found, int depth) {
        copy(found, current);
        if (current.length == 2) {
            units.see(found);
        }
        if (found.isCutOff() && depth < horizon) {
            int next = game.player(state);
            for (int player = 0; player < current.length; player++) {
                current[player] = swings.withTempo(current[player], player == next);
            }
        }
        values.set(tree, edge, mover, current, !found.isCutOff());
    }

    private boolean isNearDeadline() {
        Allowance own = requireNonNull(allowance);
        if (own.budget().maxNanos() == Budget.UNLIMITED) {
            return false;
        }
        long previous = lastBegan;
        lastBegan = own.elapsedNanos();
        return previous < 0 || (own.budget().maxNanos() - lastBegan) / LAST_SIMULATIONS <= lastBegan - previous;
    }

    private boolean isLate() {
        Allowance own = requireNonNull(allowance);
        return own.elapsedNanos() >= own.budget().maxNanos();
    }

    private static void copy(Returns from, double[] to) {
        for (int player = 0; player < to.length; player++) {
            to[player] = from.get(player);
        }
    }
}
