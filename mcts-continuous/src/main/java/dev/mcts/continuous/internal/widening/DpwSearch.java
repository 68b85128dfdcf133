package dev.mcts.continuous.internal.widening;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.core.spi.PortableMath;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Double progressive widening (Couëtoux et al., 2011). Both the actions of a state and the outcomes of an action grow
 * as a power of their visits. In between, stored outcomes are replayed, so the tree deepens although the problem never
 * repeats a state.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class DpwSearch<S, A> extends TreeSearch<S, A, DpwNode<S, A>> {
    private final Widening outcomes;
    private final int mostUnwidened;

    /** Creates a search in which a finite space of up to {@code mostUnwidened} actions offers all of them at once. */
    public DpwSearch(
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Rollout<S> rollout,
            TreeRules rules,
            Widening outcomes,
            int mostUnwidened) {
        super(simulator, rng, rollout, rules);
        this.outcomes = outcomes;
        this.mostUnwidened = mostUnwidened;
    }

    @Override
    DpwNode<S, A> newRoot(S state) {
        return new DpwNode<>(state, 0);
    }

    @Override
    boolean mergesOutcomes() {
        return true;
    }

    @Override
    @Nullable
    DpwNode<S, A> advance(DpwNode<S, A> node, boolean isRoot, double weight) {
        if (!node.isComplete && room.fits(1, isRoot)) {
            widenActions(node);
        }
        if (node.edges.isEmpty()) {
            return null;
        }
        node.chosen = select(node, weight);
        return follow(node, node.edges.get(node.chosen));
    }

    @Override
    void credit(DpwNode<S, A> node, double value) {
        DpwEdge<S, A> edge = node.edges.get(node.chosen);
        edge.visits++;
        edge.sum += value;
    }

    @Override
    List<ActionStats<A>> rank(DpwNode<S, A> node, double weight) {
        // NaN sorts above every number, so an untried edge comes last.
        return node.edges.stream()
                .sorted(Comparator.comparingDouble(edge -> -edge.mean()))
                .map(edge -> ActionStats.of(edge.action, edge.visits, edge.mean()))
                .toList();
    }

    @Override
    @Nullable
    DpwNode<S, A> likeliest(DpwNode<S, A> node, A action) {
        return node.edges.stream()
                .filter(edge -> edge.action.equals(action))
                .flatMap(edge -> edge.outcomes().stream())
                .max(Comparator.comparingLong(outcome -> outcome.multiplicity))
                .orElse(null);
    }

    private void widenActions(DpwNode<S, A> node) {
        boolean isDue = node.edges.size() < rules.actions().limit((double) node.visits + 1);
        if (!isDue && !node.skipsWidening) {
            return;
        }
        ActionSpace<A> space = simulator.actions(node.state);
        int listed = space.listed().size();
        if (node.edges.size() < listed) {
            int at = unusedListed(node, listed);
            addEdge(node, simulator.listed(node.state, space, at), at);
        } else if (!space.isFinite()) {
            A action = simulator.sample(node.state, space, rng);
            if (node.edges.stream().noneMatch(edge -> edge.action.equals(action))) {
                addEdge(node, action, -1);
            }
        }
        node.isComplete = space.isFinite() && node.edges.size() >= listed;
        node.skipsWidening = space.isFinite() && listed <= mostUnwidened;
    }

    private void addEdge(DpwNode<S, A> node, A action, int listedAt) {
        node.edges.add(new DpwEdge<>(action, listedAt));
        room.take(1);
    }

    /** Draws uniformly among the listed actions that have no edge, without touching a list that may be huge. */
    private int unusedListed(DpwNode<S, A> node, int listed) {
        int at = rng.nextInt(listed - node.edges.size());
        int[] used = new int[node.edges.size()];
        Arrays.setAll(used, index -> node.edges.get(index).listedAt);
        Arrays.sort(used);
        for (int index = 0; index < used.length && used[index] <= at; index++) {
            at++;
        }
        return at;
    }

    private int select(DpwNode<S, A> node, double weight) {
        double bonusOfOneVisit = weight * Math.sqrt(PortableMath.log((double) node.visits));
        double highest = Double.NEGATIVE_INFINITY;
        int chosen = 0;
        int ties = 0;
        for (int index = 0; index < node.edges.size(); index++) {
            DpwEdge<S, A> edge = node.edges.get(index);
            if (edge.visits == 0) {
                return index;
            }
            double inverse = 1 / (double) edge.visits;
            double score = edge.sum * inverse + bonusOfOneVisit * Math.sqrt(inverse);
            if (score > highest) {
                highest = score;
                chosen = index;
                ties = 1;
            } else if (score == highest && rng.nextInt(++ties) == 0) {
                chosen = index;
            }
        }
        return chosen;
    }

    private DpwNode<S, A> follow(DpwNode<S, A> node, DpwEdge<S, A> edge) {
        int stored = edge.outcomes().size();
        boolean fits = room.fits(1, false);
        if (stored > 0 && !(fits && stored < outcomes.limit((double) edge.visits + 1))) {
            return edge.replay(rng);
        }
        S next = simulator.step(node.state, edge.action, rng);
        DpwNode<S, A> outcome = edge.merge(next, simulator.reward());
        if (outcome == null) {
            outcome = new DpwNode<>(next, simulator.reward());
            if (fits) {
                edge.store(outcome);
                room.take(1);
            }
        }
        return outcome;
    }
}
