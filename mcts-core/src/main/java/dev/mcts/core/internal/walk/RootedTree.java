package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.tree.Compactor;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.NodeCap;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Simulator;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * What a planner has learned, and all that its threads share: the root state, the tree and the ranges. They are replaced
 * only at rest, when no simulation is in flight.
 */
public final class RootedTree<S, A> {
    /** Far enough below the largest {@code int} for every simulation in flight. */
    static final int MOST_VISITS = 1 << 30;

    private static final int LEAST_GARBAGE = 1 << 16;

    private final Layout layout;
    private final NodeCap cap;
    private final Simulator<S, A> simulator;
    private Tree<S, A> tree;
    private Ranges ranges;
    private @Nullable S root;
    private int rootHash;
    private int sizeWhenCompact;
    // Threads write these without a lock, and may see each other's writes late.
    private boolean statesRepeat;
    private boolean hasEnds;
    private boolean horizonBinds;
    private boolean hasCycles;
    private boolean needsHalving;
    /** Whether the root has moved down a tree that the horizon cut, for an answer from memory. */
    private boolean isShortOfHorizon;

    private Function<UniformRandomProvider, S> starts = rng -> root();

    public RootedTree(Layout layout, NodeCap cap, Simulator<S, A> simulator) {
        this.layout = layout;
        this.simulator = simulator;
        this.cap = cap;
        statesRepeat = layout.sharing() != Sharing.NONE;
        tree = new Tree<>(layout, cap);
        ranges = new Ranges(simulator);
    }

    public Tree<S, A> tree() {
        return tree;
    }

    public Ranges ranges() {
        return ranges;
    }

    /** Returns the state that stands for the root, and has its mover and actions. */
    public S root() {
        return requireNonNull(root);
    }

    /** Returns the state that one simulation starts in. */
    public S drawStart(UniformRandomProvider rng) {
        return starts.apply(rng);
    }

    public void setStarts(Function<UniformRandomProvider, S> starts) {
        this.starts = starts;
    }

    public int rootVisits() {
        return tree.visits(tree.root());
    }

    /** Lets the cap follow what is known of the size of states. */
    public void fitCap() {
        cap.fit(simulator.stateBytes());
    }

    /** Makes a state the root, with nothing known of it. */
    public void startAt(S state) {
        clear();
        root = state;
    }

    /** Makes a state the root of a graph, and keeps all nodes, whether it reaches them or not. Returns whether it has one. */
    public boolean jumpTo(S state) {
        root = state;
        tree.setRoot(tree.transposition(0, state));
        return tree.root() != NONE;
    }

    /**
     * Makes a state the root, keeping what is known and still holds. Returns whether the root has a node.
     *
     * @param willSimulate whether new returns will be compared with the old
     */
    public boolean moveTo(S state, boolean willSimulate, UniformRandomProvider rng) {
        // A root that the caller has changed in place would equal itself, and bring back edges that are not legal.
        boolean isIntact = root != null && tree.root() != NONE && root.hashCode() == rootHash;
        if (!isIntact || (willSimulate && isShortOfHorizon)) {
            clear();
        } else if (holdsFromAnyRoot(willSimulate)) {
            lookUp(state);
        } else {
            descendTo(state, willSimulate, rng);
        }
        root = simulator.snapshot(state);
        rootHash = root.hashCode();
        return tree.root() != NONE;
    }

    /** Returns whether every node's values stay true wherever the root is. */
    private boolean holdsFromAnyRoot(boolean willSimulate) {
        return switch (tree.sharing()) {
            case NONE -> false;
            // A depth stands for the steps left. Where those do not matter, the root's subtree is worth more.
            case BY_DEPTH -> horizonBinds && willSimulate;
            case BY_STATE -> hasCycles || !horizonBinds;
        };
    }

    /** Keeps the graph as it is. What the root cannot reach goes once there is much of it, or if it is of no use. */
    private void lookUp(S state) {
        int node = tree.transposition(0, state);
        boolean mayReturn = statesRepeat || hasCycles;
        if (node == NONE && !mayReturn) {
            tree = new Tree<>(layout, cap);
        } else if (node == NONE && tree.size() > tree.capacity() - tree.capacity() / 8) {
            tree = Compactor.recycled(tree);
        } else if (node != tree.root() && (!mayReturn || tree.size() > 2L * sizeWhenCompact + LEAST_GARBAGE)) {
            tree = Compactor.subtree(tree, node == NONE ? tree.root() : node);
            sizeWhenCompact = tree.size();
            node = node == NONE ? NONE : tree.root();
        }
        tree.setRoot(node);
    }

    private void descendTo(S state, boolean willSimulate, UniformRandomProvider rng) {
        // With no visits there is only the shuffled order to keep, and every guess would be the same.
        RootFinder.Found<S> found = rootVisits() > 0
                ? RootFinder.find(tree, root(), state, simulator, rng).orElse(null)
                : null;
        if (found == null || (found.depth() > 0 && horizonBinds && willSimulate)) {
            clear();
        } else if (found.depth() > 0) {
            tree = Compactor.subtree(tree, found.node());
            ranges.descend(found.depth());
            isShortOfHorizon = horizonBinds;
        }
    }

    /** Notes that the horizon has cut rewards off a return. From a later root the same line would count more of them. */
    void markHorizonBinding() {
        if (!horizonBinds) {
            horizonBinds = true;
        }
    }

    /** Returns whether paths meet often enough that most states are worth keeping. */
    public boolean statesRepeat() {
        return statesRepeat;
    }

    public void setStatesRepeat(boolean repeat) {
        if (statesRepeat != repeat) {
            statesRepeat = repeat;
        }
    }

    /** Returns whether some simulation has reached a terminal state. */
    public boolean hasEnds() {
        return hasEnds;
    }

    public void markEnd() {
        if (!hasEnds) {
            hasEnds = true;
        }
    }

    /** Returns whether some simulation has come back to a node. */
    public boolean hasCycles() {
        return hasCycles;
    }

    /** Notes a return to a node, which can have more visits than the root. */
    public void markCycle(int node) {
        if (!hasCycles) {
            hasCycles = true;
        }
        if (tree.visits(node) >= MOST_VISITS) {
            needsHalving = true;
        }
    }

    public void clear() {
        tree = new Tree<>(layout, cap);
        ranges = new Ranges(simulator);
        root = null;
        sizeWhenCompact = 0;
        horizonBinds = false;
        isShortOfHorizon = false;
        hasCycles = false;
        hasEnds = false;
    }

    /** Returns whether {@link #tidy} has work, so that schedules have to finish what is in flight and return. */
    public boolean needsRest() {
        return tree.isCrowded() || rootVisits() >= MOST_VISITS || needsHalving;
    }

    /** Makes room in a crowded tree, and keeps counts from overflowing. */
    public void tidy() {
        if (tree.isCrowded()) {
            tree = Compactor.recycled(tree);
        }
        if (rootVisits() >= MOST_VISITS || needsHalving) {
            needsHalving = false;
            tree = Compactor.halved(tree);
        }
    }
}
