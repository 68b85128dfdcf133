package dev.mcts.continuous.internal.widening;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Decision;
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
 * What DPW and KR-UCT share: descend to a state not reached before, roll out, and back up. A subclass says how one node
 * is left and credited. Each player maximises their own return.
 *
 * <p>A full tree stops growing and goes on learning: a successor that does not fit is valued and dropped.
 */
abstract class TreeSearch<S, A, N extends Node<S, N>> implements Search<S, A> {
    private static final int MOST_NODES_SEARCHED_FOR_REUSE = 10_000;

    final Simulator<S, A> simulator;
    final UniformRandomProvider rng;
    final TreeRules rules;
    final Room room;

    private final Rollout<S> rollout;
    private final Returns returns;
    private final ReturnRange[] ranges;
    private final List<N> path = new ArrayList<>();
    private int[] players = new int[16];
    private @Nullable N root;
    private int rootHash;
    private @Nullable A guess;
    private long cutOffs;

    TreeSearch(Simulator<S, A> simulator, UniformRandomProvider rng, Rollout<S> rollout, TreeRules rules) {
        this.simulator = simulator;
        this.rng = rng;
        this.rollout = rollout;
        this.rules = rules;
        this.room = new Room(rules.maxNodes());
        this.returns = new Returns(simulator.players());
        this.ranges = new ReturnRange[simulator.players()];
        Arrays.setAll(ranges, player -> new ReturnRange());
    }

    abstract N newRoot(S state);

    /** Returns whether the tree compares states, even without reuse. */
    abstract boolean mergesOutcomes();

    /**
     * Chooses an edge of a live node, remembering it for {@link #credit}, and returns the successor. Returns null only
     * if the node is not the root, has no edge and there is no room for one.
     *
     * @param weight that of the exploration bonus, in the problem's units
     */
    abstract @Nullable N advance(N node, boolean isRoot, double weight);

    /** Adds the mover's return to the edge last chosen. */
    abstract void credit(N node, double value);

    /** Returns the actions of a visited node, best first. */
    abstract List<ActionStats<A>> rank(N node, double weight);

    /** Returns the likeliest successor of one of a node's ranked actions, if any is stored. */
    abstract @Nullable N likeliest(N node, A action);

    @Override
    public final void start(S state, Allowance allowance) {
        boolean willSimulate = !allowance.isHalted();
        if (willSimulate) {
            simulator.checkStates(state, mergesOutcomes());
        }
        N kept = (rules.reuse() || !willSimulate) && simulator.hasValueStates() ? find(state) : null;
        if (kept == null) {
            reset();
            root = newRoot(state);
        } else if (kept != root) {
            root = kept;
            recount(kept);
        }
        rootHash = requireNonNull(root).state.hashCode();
        guess = simulator.randomAction(state, rng);
        cutOffs = 0;
    }

    @Override
    public final void run(Allowance allowance) {
        N top = requireNonNull(root);
        while (allowance.tryBegin()) {
            N leaf = descend(top);
            rollout.run(leaf.state, rules.horizon() - (path.size() - 1), rng, returns);
            leaf.isReached = true;
            if (returns.isCutOff()) {
                cutOffs++;
            }
            backUp(top);
        }
    }

    @Override
    public final Decision.Builder<A> decide() {
        N top = requireNonNull(root);
        if (top.visits == 0) {
            return Decision.builder(List.of(ActionStats.of(requireNonNull(guess), 0, Double.NaN)));
        }
        List<A> line = new ArrayList<>();
        for (N node = top; node != null && node.visits > 0; node = likeliest(node, line.get(line.size() - 1))) {
            line.add(rank(node).get(0).action());
        }
        return Decision.builder(rank(top))
                .principalVariation(line)
                .nodes(room.used())
                .cutOffs(cutOffs);
    }

    @Override
    public final void reset() {
        root = null;
        path.clear();
        room.clear();
        Arrays.setAll(ranges, player -> new ReturnRange());
    }

    private N descend(N top) {
        path.clear();
        N node = top;
        for (int depth = 0; ; depth++) {
            path.add(node);
            if (depth > 0 && (!node.isReached || depth == rules.horizon() || simulator.isTerminal(node.state))) {
                return node;
            }
            if (depth == players.length) {
                players = Arrays.copyOf(players, 2 * depth);
            }
            players[depth] = simulator.player(node.state);
            N next = advance(node, depth == 0, weight(players[depth]));
            if (next == null) {
                return node;
            }
            node = next;
        }
    }

    /** Only an MDP has rewards or a discount, and it has one player, so the mover's return is all that can change. */
    private void backUp(N top) {
        for (int depth = path.size() - 2; depth >= 0; depth--) {
            int player = players[depth];
            double value = path.get(depth + 1).reward + simulator.discount() * returns.get(player);
            ranges[player].include(value, top.state);
            returns.set(player, value);
            credit(path.get(depth), value);
            path.get(depth).visits++;
        }
    }

    private List<ActionStats<A>> rank(N node) {
        return rank(node, weight(simulator.player(node.state)));
    }

    private double weight(int player) {
        return rules.exploration().weight(ranges[player]);
    }

    /** Looks for a state breadth first. A root whose hash has changed was altered in place, and proves nothing. */
    private @Nullable N find(S state) {
        if (root == null || root.state.hashCode() != rootHash) {
            return null;
        }
        Queue<N> waiting = new ArrayDeque<>(List.of(root));
        for (int seen = 0; seen < MOST_NODES_SEARCHED_FOR_REUSE && !waiting.isEmpty(); seen++) {
            N node = waiting.remove();
            if (node.state.equals(state)) {
                return node;
            }
            node.children().forEach(waiting::add);
        }
        return null;
    }

    private void recount(N top) {
        path.clear();
        room.clear();
        Queue<N> waiting = new ArrayDeque<>(List.of(top));
        while (!waiting.isEmpty()) {
            N node = waiting.remove();
            room.take(node.edges().size() + (node == top ? 0 : 1));
            node.children().forEach(waiting::add);
        }
    }
}
