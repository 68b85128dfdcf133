package dev.mcts.core.internal.walk;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Simulator;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Everything that one simulation has in flight. It is reused, so a simulation allocates nothing. */
public final class Path<S> {
    private static final int FIRST_LENGTH = 32;

    /** How a descent ended. */
    public enum End {
        /** In a live state, which has to be valued. */
        LIVE,
        /** In a terminal state. */
        TERMINAL,
        /** At an edge whose exact returns a part has filled in. There is no leaf. */
        KNOWN
    }

    private final Returns returns;
    private final Epochs<S> epochs;
    private final boolean valuesByDepth;
    private int[] nodes = new int[FIRST_LENGTH];
    private int[] edges = new int[FIRST_LENGTH];
    private int[] players = new int[FIRST_LENGTH];
    private int[] outcomes = new int[FIRST_LENGTH];
    private boolean[] replays = new boolean[FIRST_LENGTH];
    private double[] rewards = new double[FIRST_LENGTH];
    private double[] values = new double[FIRST_LENGTH];
    private final double[] payoffs;
    private int length;
    private int marks;
    private int lastReturn;
    private int recorded;
    private boolean isExploring;
    private @Nullable S leaf;
    private int leafHolder;
    private boolean isTerminal;
    private boolean isKnown;
    private boolean isBackedUp;
    private boolean isDiverted;
    private boolean isWatched;

    Path(Simulator<S, ?> problem, Epochs<S> epochs) {
        this.epochs = epochs;
        returns = new Returns(problem.players());
        payoffs = new double[problem.players()];
        valuesByDepth = problem.isMdp();
    }

    /** Returns the number of edges taken, which is also the depth of the leaf. */
    public int length() {
        return length;
    }

    public int node(int depth) {
        return nodes[depth];
    }

    public int edge(int depth) {
        return edges[depth];
    }

    public int player(int depth) {
        return players[depth];
    }

    /** Returns what the simulation was worth to whoever chose an edge, in the tree's units. */
    public double value(int depth) {
        return valuesByDepth ? values[depth] : payoffs[players[depth]];
    }

    public S leaf() {
        return requireNonNull(leaf);
    }

    /** Returns the slot that would hold the leaf's node, or {@code NONE} if it cannot have one. */
    public int leafHolder() {
        return leafHolder;
    }

    public End end() {
        return isKnown ? End.KNOWN : isTerminal ? End.TERMINAL : End.LIVE;
    }

    public Returns returns() {
        return returns;
    }

    public boolean isBackedUp() {
        return isBackedUp;
    }

    /** Returns whether a part kept the descent from the edge that the rule would have taken. */
    public boolean isDiverted() {
        return isDiverted;
    }

    public void markDiverted() {
        isDiverted = true;
    }

    /** Returns how many edges, counted from the last, are marked as in flight. */
    public int marks() {
        return marks;
    }

    public void countMark() {
        marks++;
    }

    /** Returns whether the last edge has led back to a node of this path. */
    public boolean hasReturned() {
        return lastReturn == length;
    }

    public void markReturn() {
        lastReturn = length;
    }

    /** Returns how many edges, counted from the first, the backup rule has learned from before the path ended. */
    public int recorded() {
        return recorded;
    }

    public void markRecorded() {
        recorded = length;
    }

    /** Returns whether this simulation seeks what is little known, whatever it is worth. */
    public boolean isExploring() {
        return isExploring;
    }

    public void markExploring() {
        isExploring = true;
    }

    /** Returns how many of its edges the next simulation will keep. */
    public int stem() {
        return epochs.stem();
    }

    /** Keeps its first edges, which must be in its stem, for so many simulations, this one included. */
    public void keepStem(int edges, int simulations) {
        epochs.keep(edges, simulations);
    }

    /** Returns whether the parts must see the next node, even if it is not flagged. */
    public boolean isWatched() {
        return isWatched;
    }

    public void setWatched(boolean isWatched) {
        this.isWatched = isWatched;
    }

    /** Makes the next simulation choose anew from a depth down, since much has changed there. */
    public void endEpochs(int depth) {
        epochs.endFrom(depth);
    }

    /** Ends the descent at its last edge. The caller fills in the returns. */
    public void endKnown() {
        isKnown = true;
        returns.clear();
    }

    void clear() {
        length = 0;
        marks = 0;
        lastReturn = -1;
        recorded = 0;
        isExploring = false;
        leafHolder = Tree.NONE;
        isTerminal = false;
        isKnown = false;
        isBackedUp = false;
        isDiverted = false;
    }

    /** Starts with the first edges that it had last time. */
    void rewind(int stem) {
        clear();
        length = stem;
    }

    void push(int node, int edge, int player) {
        if (length == nodes.length) {
            grow();
        }
        nodes[length] = node;
        edges[length] = edge;
        players[length] = player;
        length++;
    }

    /** Records what chance made of the last edge. */
    public void setOutcome(int outcome, double reward, boolean isReplay) {
        replays[length - 1] = isReplay;
        outcomes[length - 1] = outcome;
        rewards[length - 1] = reward;
    }

    /** Counts an arrival at each stored outcome of the path. */
    public void countArrivals(Tree<?, ?> tree) {
        for (int depth = 0; depth < length; depth++) {
            if (outcomes[depth] != Tree.NONE) {
                tree.countArrival(outcomes[depth]);
            }
        }
    }

    public void endLive(S state, int holder) {
        leaf = state;
        leafHolder = holder;
    }

    public void endTerminal(S state) {
        leaf = state;
        isTerminal = true;
    }

    /** Returns the stored outcome that an edge of the path led to, or {@code NONE}. */
    public int outcome(int depth) {
        return outcomes[depth];
    }

    /** Returns whether that outcome was taken from the tree, and so says nothing new of the problem. */
    public boolean isReplayed(int depth) {
        return replays[depth];
    }

    public double reward(int depth) {
        return rewards[depth];
    }

    public void addReward(int depth, double change) {
        rewards[depth] += change;
    }

    void setValue(int depth, double value) {
        values[depth] = value;
    }

    void setPayoff(int player, double value) {
        payoffs[player] = value;
    }

    void markBackedUp() {
        isBackedUp = true;
    }

    private void grow() {
        int grown = 2 * length;
        edges = Arrays.copyOf(edges, grown);
        players = Arrays.copyOf(players, grown);
        outcomes = Arrays.copyOf(outcomes, grown);
        replays = Arrays.copyOf(replays, grown);
        rewards = Arrays.copyOf(rewards, grown);
        values = Arrays.copyOf(values, grown);
        nodes = Arrays.copyOf(nodes, grown);
    }
}
