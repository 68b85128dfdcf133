package dev.mcts.core.internal.part;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Policy;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Move-average sampling: each action keeps its mover's mean payoff in the simulations that played it, in whatever state, and
 * rollouts mostly take the action of the best mean. Each thread learns for itself.
 */
public final class Mast<S, A> implements Part<S, A>, Policy<S, A> {
    /** The share of a rollout's steps that are left to the policy beneath. */
    private static final double EPSILON = 0.4;
    /** At the start of a search a mean counts for no more samples, so that it can follow the game. */
    private static final int INHERITED_SAMPLES = 20;
    /** With more actions, too few recur. The table is then emptied. */
    private static final int MOST_ACTIONS = 1 << 16;

    private static final class Mean {
        final int player;
        int samples;
        /** An action that was never played is tried first. */
        double value = Double.POSITIVE_INFINITY;

        Mean(int player) {
            this.player = player;
        }

        void add(double payoff) {
            samples += samples < Integer.MAX_VALUE ? 1 : 0;
            value = samples == 1 ? payoff : value + (payoff / samples - value / samples);
        }
    }

    private final RootedTree<S, A> rooted;
    private final Simulator<S, A> game;
    private final Policy<S, A> beneath;
    private final List<Map<A, Mean>> byPlayer = new ArrayList<>();
    private final List<Mean> rolledOut = new ArrayList<>();
    private int actions;

    public Mast(RootedTree<S, A> rooted, Simulator<S, A> game, Policy<S, A> beneath) {
        this.rooted = rooted;
        this.game = game;
        this.beneath = beneath;
        for (int player = 0; player < game.players(); player++) {
            byPlayer.add(new HashMap<>());
        }
    }

    @Override
    public A choose(S state, UniformRandomProvider rng) {
        int player = game.player(state);
        ActionSpace<A> space = rng.nextDouble() < EPSILON ? null : game.actions(state);
        A action = space == null || !space.isFinite() ? beneath.choose(state, rng) : best(state, space, player, rng);
        rolledOut.add(mean(player, action));
        return action;
    }

    @Override
    public void begin(Allowance allowance) {
        byPlayer.forEach(
                means -> means.values().forEach(mean -> mean.samples = Math.min(mean.samples, INHERITED_SAMPLES)));
    }

    @Override
    public void forget() {
        byPlayer.forEach(Map::clear);
        actions = 0;
    }

    @Override
    public void backUp(Path<S> path) {
        for (int depth = 0; depth < path.length(); depth++) {
            rolledOut.add(mean(path.player(depth), rooted.tree().action(path.edge(depth))));
        }
        for (Mean mean : rolledOut) {
            double payoff = path.returns().get(mean.player);
            // A descent that ends in a known part of a graph has none.
            if (!Double.isNaN(payoff)) {
                mean.add(payoff);
            }
        }
        rolledOut.clear();
    }

    @Override
    public void leave(Path<S> path) {
        rolledOut.clear();
    }

    private A best(S state, ActionSpace<A> space, int player, UniformRandomProvider rng) {
        Map<A, Mean> means = byPlayer.get(player);
        List<A> legal = space.listed();
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        int ties = 0;
        for (int index = 0; index < legal.size(); index++) {
            Mean mean = means.get(legal.get(index));
            double value = mean == null ? Double.POSITIVE_INFINITY : mean.value;
            ties = value > highest ? 0 : ties;
            if (value >= highest && (++ties == 1 || rng.nextInt(ties) == 0)) {
                highest = value;
                best = index;
            }
        }
        return game.listed(state, space, best);
    }

    private Mean mean(int player, A action) {
        Mean mean = byPlayer.get(player).get(action);
        if (mean == null) {
            if (actions++ == MOST_ACTIONS) {
                forget();
            }
            mean = new Mean(player);
            byPlayer.get(player).put(action, mean);
        }
        return mean;
    }
}
