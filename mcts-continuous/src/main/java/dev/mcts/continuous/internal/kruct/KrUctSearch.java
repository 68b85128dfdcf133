package dev.mcts.continuous.internal.kruct;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
import dev.mcts.continuous.internal.math.Exploration;
import dev.mcts.continuous.internal.math.ReturnRange;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * KR-UCT's loop: descend to a state not reached before, roll out, and back up. {@link KernelRegression} says how one node
 * is left and credited. Each player maximises their own return.
 *
 * <p>A full tree stops growing and goes on learning: a successor that does not fit is valued and dropped.
 */
public final class KrUctSearch<S, A> implements Search<S, A> {
    private static final int MOST_NODES_SEARCHED_FOR_REUSE = 10_000;

    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final KrUctSettings settings;
    private final NodeCount nodes;

    private final KernelRegression<S, A> regression;
    private final Rollout<S> rollout;
    private final Returns returns;
    private final ReturnRange[] ranges;
    private final List<KernelNode<S, A>> path = new ArrayList<>();
    private int[] players = new int[16];
    private @Nullable KernelNode<S, A> root;
    private int rootHash;
    private @Nullable A guess;
    private long cutOffs;
    private boolean horizonBinds;
    private boolean isShortOfHorizon;

    /** Creates a search whose simulator executes actions exactly, and whose rollout perturbs them. */
    public KrUctSearch(
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Rollout<S> rollout,
            KrUctSettings settings,
            CheckedNoise<S, A> noise,
            Refinement refinement) {
        this.simulator = simulator;
        this.rng = rng;
        this.rollout = rollout;
        this.settings = settings;
        this.nodes = new NodeCount();
        this.regression = new KernelRegression<>(simulator, rng, settings.actions(), nodes, noise, refinement);
        this.returns = new Returns(simulator.players());
        this.ranges = new ReturnRange[simulator.players()];
        Arrays.setAll(ranges, player -> new ReturnRange());
    }

    @Override
    public void start(S state, Allowance allowance) {
        boolean willSimulate = !allowance.isHalted();
        if (willSimulate) {
            simulator.checkStates(state, false);
        }
        nodes.setCap(settings.maxNodes().applyAsInt(KrUctSettings.BYTES_PER_NODE + simulator.stateBytes()));
        KernelNode<S, A> kept = (settings.reuse() || !willSimulate) && simulator.hasValueStates() ? find(state) : null;
        // From a later root the same lines would count more rewards before the horizon.
        isShortOfHorizon |= horizonBinds && kept != root;
        if (kept == null || (isShortOfHorizon && willSimulate)) {
            reset();
            root = new KernelNode<>(state, 0);
        } else if (kept != root) {
            root = kept;
            path.clear();
            nodes.clear();
            nodes.take(kept.size);
        }
        rootHash = requireNonNull(root).state.hashCode();
        guess = simulator.randomAction(state, rng);
        cutOffs = 0;
    }

    @Override
    public void run(Allowance allowance) {
        KernelNode<S, A> top = requireNonNull(root);
        while (allowance.tryBegin()) {
            KernelNode<S, A> leaf = descend(top);
            rollout.run(leaf.state, settings.horizon() - (path.size() - 1), rng, returns);
            leaf.isReached = true;
            if (returns.isCutOff()) {
                cutOffs++;
                horizonBinds |= path.size() - 1 >= settings.horizonBindsFrom();
            }
            backUp(top);
        }
    }

    @Override
    public Decision.Builder<A> decide() {
        KernelNode<S, A> top = requireNonNull(root);
        if (top.visits == 0) {
            return Decision.builder(List.of(ActionStats.of(requireNonNull(guess), 0, Double.NaN)));
        }
        List<A> line = new ArrayList<>();
        for (KernelNode<S, A> node = top;
                node != null && node.visits > 0;
                node = regression.child(node, line.get(line.size() - 1))) {
            line.add(rank(node).get(0).action());
        }
        return Decision.builder(rank(top))
                .principalVariation(line)
                .nodes(nodes.used())
                .cutOffs(cutOffs);
    }

    @Override
    public void reset() {
        root = null;
        horizonBinds = false;
        isShortOfHorizon = false;
        path.clear();
        nodes.clear();
        Arrays.setAll(ranges, player -> new ReturnRange());
    }

    private KernelNode<S, A> descend(KernelNode<S, A> top) {
        path.clear();
        KernelNode<S, A> node = top;
        for (int depth = 0; ; depth++) {
            path.add(node);
            if (depth > 0 && (!node.isReached || depth == settings.horizon() || simulator.isTerminal(node.state))) {
                return node;
            }
            if (depth == players.length) {
                players = Arrays.copyOf(players, 2 * depth);
            }
            players[depth] = simulator.player(node.state);
            KernelNode<S, A> next = advance(node, depth);
            if (next == null) {
                return node;
            }
            node = next;
        }
    }

    private @Nullable KernelNode<S, A> advance(KernelNode<S, A> node, int depth) {
        int before = nodes.used();
        try {
            return regression.advance(node, depth == 0, weight(node, players[depth]));
        } finally {
            int added = nodes.used() - before;
            for (int above = 0; added > 0 && above <= depth; above++) {
                path.get(above).size += added;
            }
        }
    }

    /** Only an MDP has rewards or a discount, and it has one player, so the mover's return is all that can change. */
    private void backUp(KernelNode<S, A> top) {
        for (int depth = path.size() - 2; depth >= 0; depth--) {
            int player = players[depth];
            double value = path.get(depth + 1).reward + simulator.discount() * returns.get(player);
            ranges[player].include(value, top.state);
            KernelNode<S, A> node = path.get(depth);
            // With one player, a state that has been searched is worth its best action, whatever was tried there.
            boolean isBest = simulator.isMdp() && depth < path.size() - 2;
            regression.credit(node, value, isBest);
            node.visits++;
            returns.set(
                    player, simulator.isMdp() && depth > 0 ? regression.bestValue(node, weight(node, player)) : value);
        }
    }

    private List<ActionStats<A>> rank(KernelNode<S, A> node) {
        return regression.rank(node, weight(node, simulator.player(node.state)));
    }

    /** With one player the scale is the node's own, so that a penalty far below it flattens nothing. */
    private double weight(KernelNode<S, A> node, int player) {
        Exploration exploration = settings.exploration();
        return simulator.isMdp() && exploration.isRelative()
                ? exploration.constant() * node.spread()
                : exploration.weight(ranges[player]);
    }

    /** Looks for a state breadth first. A root whose hash has changed was altered in place, and proves nothing. */
    private @Nullable KernelNode<S, A> find(S state) {
        if (root == null || root.state.hashCode() != rootHash) {
            return null;
        }
        Queue<KernelNode<S, A>> waiting = new ArrayDeque<>(List.of(root));
        for (int seen = 0; seen < MOST_NODES_SEARCHED_FOR_REUSE && !waiting.isEmpty(); seen++) {
            KernelNode<S, A> node = waiting.remove();
            if (node.state.equals(state)) {
                return node;
            }
            node.children().forEach(waiting::add);
        }
        return null;
    }
}
