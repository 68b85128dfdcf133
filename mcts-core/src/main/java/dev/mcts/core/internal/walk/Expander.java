package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.ActionSpace;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.tree.SlotRun;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Gives states their edges: all at once, or one more now and then where a space is not finite or is to be widened. */
public final class Expander<S, A> {
    private static final int SPARE_EDGES = 2;
    /** In a larger tree of a game, a node with a single visit tells the root too little to be worth its memory. */
    private static final int LARGE_TREE = 1_000_000;

    private final RootedTree<S, A> rooted;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Part<S, A>[] parts;
    private final WalkSettings settings;
    private final SlotRun ownSlots = new SlotRun();
    private int[] slots = new int[16];
    private @Nullable IntPredicate valuedElsewhere;

    Expander(
            RootedTree<S, A> rooted,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Part<S, A>[] parts,
            WalkSettings settings) {
        this.rooted = rooted;
        this.simulator = simulator;
        this.rng = rng;
        this.parts = parts;
        this.settings = settings;
    }

    /** Returns the node of a live state: its holder's, one that it shares, a new one if that is due, or {@code NONE}. */
    public int nodeOf(Tree<S, A> tree, int holder, S state, int depth) {
        int node = tree.child(holder);
        if (node == NONE) {
            node = share(tree, holder, state, depth);
        }
        return node == NONE && isDue(tree, holder) ? expand(holder, state, depth, Double.NaN) : node;
    }

    /** Gives a holder the node that another path has made for its state, and returns it or {@code NONE}. */
    public int share(Tree<S, A> tree, int holder, S state, int depth) {
        int node = tree.sharing() == Sharing.NONE ? NONE : tree.transposition(depth, state);
        return node == NONE ? NONE : tree.attach(holder, node);
    }

    /** Returns whether a holder's state has been valued often enough to get its edges. */
    public boolean isDue(Tree<S, A> tree, int holder) {
        int least = settings.hasEpochs() && settings.isPlainUcb1() && tree.size() > LARGE_TREE ? 2 : 1;
        return !settings.expandsOnValuing()
                && (tree.visits(holder) >= Math.max(least, settings.expansionThreshold())
                        || (valuedElsewhere != null && valuedElsewhere.test(holder)));
    }

    /** Takes the holders whose states other trees have valued often enough. */
    public void setValuedElsewhere(IntPredicate holders) {
        valuedElsewhere = holders;
    }

    /**
     * Returns a new node for a live state, or {@code NONE} if the tree has no room. If the problem throws half way, the
     * slots are only garbage, since nothing leads to them yet.
     *
     * @param value the state's own evaluation for its mover, or NaN
     * @throws IllegalArgumentException if the state is the root and does not fit
     */
    public int expand(int holder, S state, int depth, double value) {
        Tree<S, A> tree = rooted.tree();
        ActionSpace<A> space = simulator.actions(state);
        boolean widens = !space.isFinite() || space.listed().size() > settings.mostUnwidened();
        if (space.listed().isEmpty() || (widens && space.isFinite())) {
            space = ActionSpace.of(List.of(simulator.sample(state, space, rng)));
        }
        int count = space.listed().size();
        int spare = widens ? SPARE_EDGES : 0;
        int player = simulator.player(state);
        int node = widens ? tree.addNode(player, count, spare, true) : tree.addNode(ownSlots, player, count);
        if (node == NONE) {
            if (holder == Tree.ROOT && tree.size() > 0) {
                rooted.startAt(state);
                return expand(holder, state, depth, value);
            } else if (holder == Tree.ROOT) {
                throw new IllegalArgumentException("maxNodes must be at least " + Tree.slotsFor((long) count + spare)
                        + " to hold the actions of " + state + ", but was " + tree.capacity());
            }
            return NONE;
        }
        if (tree.keepsStates()) {
            tree.setState(node, state);
        }
        shuffleSlots(tree, node, count);
        for (int index = 0; index < count; index++) {
            tree.setAction(slots[index], simulator.listed(state, space, index));
        }
        for (Part<S, A> part : parts) {
            part.edgesAdded(node, state, space.listed(), slots);
            part.nodeValued(node, value);
        }
        return tree.attach(holder, tree.sharing() != Sharing.NONE ? tree.share(depth, state, node) : node);
    }

    /** Draws one more action for a node, if its visits allow another. */
    void widen(int node, S state) {
        Tree<S, A> tree = rooted.tree();
        int edges = tree.edges(node);
        if (!settings.actionWidening().isDue(edges, tree.visits(node))) {
            return;
        }
        ActionSpace<A> space = simulator.actions(state);
        if (space.isFinite() && edges >= space.listed().size()) {
            return;
        }
        A action = simulator.sample(state, space, rng);
        synchronized (tree) {
            boolean isKnown = tree.findEdge(node, edge -> action.equals(tree.action(edge))) != NONE;
            slots[0] = isKnown ? NONE : tree.prepareEdge(node);
            if (slots[0] != NONE) {
                tree.setAction(slots[0], action);
                for (Part<S, A> part : parts) {
                    part.edgesAdded(node, state, List.of(action), slots);
                }
                tree.publishEdge(node);
            }
        }
    }

    /** Ties go to the first edge, so the problem's order must not decide which that is. */
    private void shuffleSlots(Tree<S, A> tree, int node, int count) {
        if (count > slots.length) {
            slots = new int[count];
        }
        int placed = 0;
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                int other = placed == 0 ? 0 : rng.nextInt(placed + 1);
                slots[placed++] = slots[other];
                slots[other] = edge;
            }
        }
    }
}
