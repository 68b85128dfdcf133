package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;
import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.tree.Compactor;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.NodeCap;
import dev.mcts.core.internal.tree.Sharing;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import java.util.function.BooleanSupplier;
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
    /** A graph of so many slots stays in the processor's cache, so it pays to keep whatever might be met again. */
    private static final int SMALL_GRAPH = 1 << 13;

    private static final int BRIEF_LOOKS = 128;

    private final Layout layout;
    private final NodeCap cap;
    private final Simulator<S, A> simulator;
    private Tree<S, A> tree;
    private Ranges ranges;
    private @Nullable S root;
    private int rootHash;
    private int sizeWhenCompact;
    private int clearings;
    /** A copy that has paused. The tree needs a rest until it is done, so no simulation changes what it reads. */
    private @Nullable Compactor<S, A> unfinished;

    private boolean hasMoved;
    // Threads write these without a lock, and may see each other's writes late.
    private boolean statesRepeat;
    private boolean pathsMeet;
    private boolean hasEnds;
    private boolean horizonBinds;
    private boolean hasCycles;
    private boolean needsHalving;
    private boolean wantsRegrouping;
    private volatile double endlessLevel = Double.NaN;
    private volatile boolean isPaused;
    /** Whether the root has moved down a tree that the horizon cut, for an answer from memory. */
    private boolean isShortOfHorizon;

    private Function<UniformRandomProvider, S> starts = rng -> root();

    public RootedTree(Layout layout, NodeCap cap, Simulator<S, A> simulator) {
        this.layout = layout;
        this.simulator = simulator;
        this.cap = cap;
        if (!simulator.hasValueStates()) {
            layout.matchBy(simulator::key);
        }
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
     * @param played the actions that are said to lead there
     */
    public boolean moveTo(S state, List<A> played, boolean willSimulate, UniformRandomProvider rng, Haste haste) {
        Tree<S, A> formerTree = tree;
        int formerRoot = tree.root();
        // A root that the caller has changed in place would equal itself, and bring back edges that are not legal.
        boolean isIntact = root != null && tree.root() != NONE && root.hashCode() == rootHash;
        if (!isIntact || (willSimulate && isShortOfHorizon)) {
            clear();
        } else if (holdsFromAnyRoot(willSimulate)) {
            lookUp(state, haste);
        } else {
            descendTo(state, played, willSimulate, rng, haste);
        }
        wantsRegrouping = false;
        hasMoved = tree != formerTree || tree.root() != formerRoot;
        if (hasMoved) {
            unfinished = null;
        }
        root = state;
        rootHash = root.hashCode();
        return tree.root() != NONE;
    }

    /** Notes that another search goes on from the same root, without {@link #moveTo}. */
    public void stay() {
        hasMoved = false;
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
    private void lookUp(S state, Haste haste) {
        int node = tree.transposition(0, state);
        boolean mayReturn = statesRepeat || hasCycles;
        if (!mayReturn && pathsMeet && tree.size() < Math.min(SMALL_GRAPH, tree.capacity() / 8)) {
            // What the root has no link to yet, it may well reach.
            tree.setRoot(node);
            return;
        }
        if (node == NONE && !mayReturn) {
            tree = new Tree<>(layout, cap);
        } else if (node == NONE && tree.size() > tree.capacity() - tree.capacity() / 8) {
            Compactor<S, A> recycling = unfinished != null ? unfinished : Compactor.recycled(tree);
            unfinished = null;
            recycling.advance(haste.forRecycling());
            tree = recycling.finish();
        } else if (node != tree.root() && (!mayReturn || isDueForCopy())) {
            boolean isCompact = keepOnly(node == NONE ? tree.root() : node, haste);
            sizeWhenCompact = tree.size();
            node = node != NONE && isCompact ? tree.root() : node;
        }
        tree.setRoot(node);
    }

    /** Drops what a node does not reach, and returns true, unless that takes too long. Then it waits for a later copy. */
    private boolean keepOnly(int node, Haste haste) {
        Compactor<S, A> subtree = Compactor.subtree(tree, node);
        boolean isComplete = subtree.advance(haste.forGarbage());
        if (isComplete) {
            tree = subtree.finish();
        }
        return isComplete;
    }

    private void descendTo(S state, List<A> played, boolean willSimulate, UniformRandomProvider rng, Haste haste) {
        // With no visits there is only the shuffled order to keep, and every guess would be the same.
        RootFinder.Found<S> found = rootVisits() > 0 ? RootFinder.follow(tree, root(), played, state, simulator) : null;
        if (found == null && rootVisits() > 0 && simulator.canKeepStates()) {
            found = RootFinder.find(tree, root(), state, simulator, rng, haste.forFinding())
                    .orElse(null);
        }
        if (found == null || (found.depth() > 0 && horizonBinds && willSimulate)) {
            clear();
        } else if (found.depth() > 0) {
            if (!keepOnly(found.node(), haste)) {
                tree.descendTo(found.node(), found.depth());
            }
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

    /** Notes that two paths have led to one state. */
    public void markMeeting() {
        if (!pathsMeet) {
            pathsMeet = true;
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

    /** Returns the value at which best play was found to earn for ever, or NaN. */
    public double endlessLevel() {
        // A volatile read would make the compiler load everything else again.
        return hasCycles ? endlessLevel : Double.NaN;
    }

    public void setEndlessLevel(double level) {
        endlessLevel = level;
    }

    /** Returns a number that changes whenever all is forgotten. */
    public int clearings() {
        return clearings;
    }

    public void clear() {
        clearings++;
        endlessLevel = Double.NaN;
        tree = new Tree<>(layout, cap);
        ranges = new Ranges(simulator);
        root = null;
        unfinished = null;
        hasMoved = true;
        sizeWhenCompact = 0;
        horizonBinds = false;
        isShortOfHorizon = false;
        wantsRegrouping = false;
        hasCycles = false;
        hasEnds = false;
    }

    /** Returns whether a graph has grown so much that what the root does not reach may go. */
    public boolean isDueForCopy() {
        return tree.size() > 2L * sizeWhenCompact + LEAST_GARBAGE;
    }

    /** Asks for a copy at the next rest, which is given up if it takes too long. */
    public void regroup() {
        wantsRegrouping = true;
    }

    /** Returns whether {@link #tidy} has work, so that schedules have to finish what is in flight and return. */
    public boolean needsRest() {
        return needsTidying() || wantsRegrouping || isPaused;
    }

    private boolean needsTidying() {
        return tree.isCrowded() || rootVisits() >= MOST_VISITS || needsHalving;
    }

    public boolean isPaused() {
        return isPaused;
    }

    /** Asks for a rest with nothing to tidy, in which another schedule takes over. */
    public void setPaused(boolean isPaused) {
        this.isPaused = isPaused;
    }

    /**
     * Makes room in a crowded tree, and keeps counts from overflowing. Returns false if it had to pause, and then the
     * next call goes on from there.
     */
    public boolean tidy(Haste haste) {
        if (wantsRegrouping && !needsTidying()) {
            keepOnly(tree.root(), haste);
            sizeWhenCompact = tree.size();
        }
        wantsRegrouping = false;
        // A root that is new needs its simulations now, even at the price of the tree's fringe.
        boolean cutsShort = hasMoved && haste.isEarlyInTimeLimit();
        return tidy(cutsShort ? haste.forRecycling() : haste.forSlice(), cutsShort);
    }

    /** Tidies in the midst of another search's simulation, and so keeps no more than it can copy at once. */
    public void tidyBriefly() {
        unfinished = null;
        int[] looks = {0};
        tidy(() -> ++looks[0] > BRIEF_LOOKS, true);
    }

    private boolean tidy(BooleanSupplier mustPause, boolean cutsShort) {
        while (needsTidying()) {
            Compactor<S, A> copying = unfinished != null
                    ? unfinished
                    : tree.isCrowded() ? Compactor.recycled(tree) : Compactor.halved(tree);
            // If a state's hashCode throws, the copy is given up.
            unfinished = null;
            if (!copying.advance(mustPause) && !cutsShort) {
                unfinished = copying;
                return false;
            }
            tree = copying.finish();
            needsHalving &= !copying.halvesVisits();
        }
        return true;
    }
}
