package dev.mcts.core.internal.remote;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.part.Proof;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Range;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Shows the upper edges of a tree with what other trees have found. Their visits never enter this tree, so they can be
 * replaced and are never exported. Proofs and ranges do enter it: learning those twice changes nothing.
 *
 * <p>Trees that see the same totals would all rush down the same line. So each guesses at random where the simulations
 * that are not yet reported have gone, and counts those too.
 *
 * <p>All threads share one instance, which changes only at rest.
 */
final class ImportedTop<S, A> implements Part.Adjusting<S, A>, Part.Steering<S, A> {
    /** The imports of one node, by rising slot. */
    private static final class Edges {
        final int[] slots;
        final long[] visits;
        final double[] means;
        final double[] guesses;
        int size;

        Edges(int capacity) {
            slots = new int[capacity];
            visits = new long[capacity];
            means = new double[capacity];
            guesses = new double[capacity];
        }

        void add(int slot, Branch<?> branch, double guess) {
            slots[size] = slot;
            visits[size] = branch.visits();
            means[size] = branch.mean();
            guesses[size++] = guess;
        }

        /** Returns the index of a slot, or of the next one that is there. */
        int find(int slot) {
            int index = Arrays.binarySearch(slots, 0, size, slot);
            return index < 0 ? ~index : index;
        }
    }

    /** Guesses add up to a few times what is unreported, since smaller ones leave most trees on the same lines. */
    private static final double GUESSED = 4;

    private final RootedTree<S, A> rooted;
    private final @Nullable Column<@Nullable Proof[]> proofs;
    private final int expansionThreshold;
    private final boolean goesBelowRoot;
    private final UniformRandomProvider rng;
    private final Map<Integer, Edges> byNode = new HashMap<>();
    private final BitSet valued = new BitSet();

    private TreeTop<A> others = new TreeTop<>();
    private double unreported;

    /** The tree whose slots are known. */
    private @Nullable Tree<S, A> matched;

    /** Gives the edge of a state its node, if that is due. */
    interface Grower<S> {
        /** Returns the state that the edge leads to. */
        S grow(S state, int edge, int depth);
    }

    ImportedTop(
            RootedTree<S, A> rooted,
            @Nullable Column<@Nullable Proof[]> proofs,
            int expansionThreshold,
            boolean goesBelowRoot,
            UniformRandomProvider rng) {
        this.rooted = rooted;
        this.proofs = proofs;
        this.expansionThreshold = expansionThreshold;
        this.goesBelowRoot = goesBelowRoot;
        this.rng = rng;
    }

    void clear() {
        others = new TreeTop<>();
        matched = null;
        byNode.clear();
        valued.clear();
    }

    /**
     * Replaces the imports.
     *
     * @param unreported the simulations that the others have run since, as a share of theirs that are known
     * @param grower adds the nodes that this tree lacks, or null to leave those out
     */
    void replace(TreeTop<A> others, double unreported, @Nullable Grower<S> grower) {
        this.others = others;
        this.unreported = unreported;
        Tree<S, A> tree = rooted.tree();
        if (others.hasRange()) {
            rooted.ranges().includeAtRoot(tree.player(tree.root()), others.low(), others.high());
        }
        match(grower);
    }

    /** Finds the imported edges again if the tree has been copied. */
    void followSlots() {
        if (matched != rooted.tree()) {
            match(null);
        }
    }

    /** Returns whether the others have valued the state after an edge often enough for it to get its edges. */
    boolean isValued(int edge) {
        return valued.get(edge);
    }

    @Override
    public boolean needsOnlyFlaggedNodes() {
        return true;
    }

    @Override
    public void adjust(Scores scores, int from, int to) {
        Edges edges = edgesOf(scores.node());
        if (edges == null) {
            return;
        }
        Range range = scores.range();
        int shift = from - scores.slot(from);
        for (int at = edges.find(scores.slot(from)); at < edges.size && edges.slots[at] + shift < to; at++) {
            // Below the root, the others may have seen returns outside this tree's range.
            double value = Math.max(0, Math.min(1, range.scaled(range.stored(edges.means[at]))));
            scores.addVisits(edges.slots[at] + shift, (double) edges.visits[at], value);
        }
    }

    /** Guesses come last and leave the values alone, or they would lend weight to a mean of few visits. */
    @Override
    public void steer(Scores scores, Path<S> path) {
        Edges edges = edgesOf(scores.node());
        for (int edge = 0, at = 0; edges != null && edge < scores.size(); edge++) {
            while (at < edges.size && edges.slots[at] < scores.slot(edge)) {
                at++;
            }
            if (at < edges.size && edges.slots[at] == scores.slot(edge)) {
                scores.addVisits(edge, edges.guesses[at], scores.value(edge));
            }
        }
    }

    @Override
    public EdgeReport<A> report(int node, EdgeReport<A> edge) {
        Edges edges = edgesOf(node);
        int at = edges == null ? 0 : edges.find(edge.slot());
        if (edges == null || at == edges.size || edges.slots[at] != edge.slot()) {
            return edge;
        }
        return edge.counted(
                edge.visits() + edges.visits[at],
                Branch.pooled(edge.visits(), edge.value(), edges.visits[at], edges.means[at]));
    }

    private @Nullable Edges edgesOf(int node) {
        return rooted.tree().isFlagged(node) ? byNode.get(node) : null;
    }

    private void match(@Nullable Grower<S> grower) {
        matched = rooted.tree();
        byNode.clear();
        valued.clear();
        match(others.root(), rooted.tree().root(), rooted.root(), 0, grower);
    }

    private void match(Branches<A> branches, int node, S state, int depth, @Nullable Grower<S> grower) {
        Tree<S, A> tree = rooted.tree();
        Edges edges = new Edges(branches.size());
        // A problem may list an action twice, and its visits must still count once.
        boolean[] isCounted = new boolean[branches.size()];
        double largestGuess = 2 * GUESSED * unreported * (double) branches.visits() / branches.size();
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                int index = branches.indexOf(tree.action(edge));
                if (index < 0) {
                    continue;
                }
                Branch<A> branch = branches.get(index);
                learnProof(edge, branch);
                if (branch.visits() > 0 && !isCounted[index]) {
                    isCounted[index] = true;
                    edges.add(edge, branch, unreported == 0 ? 0 : largestGuess * rng.nextDouble());
                    matchBelow(branch, edge, state, depth + 1, grower);
                }
            }
        }
        if (branches.size() > 0) {
            tree.flag(node);
            byNode.put(node, edges);
        }
    }

    private void matchBelow(Branch<A> branch, int edge, S state, int depth, @Nullable Grower<S> grower) {
        if (!goesBelowRoot) {
            return;
        }
        if (branch.visits() >= expansionThreshold) {
            valued.set(edge);
        }
        Branches<A> below = branch.below();
        S next = below == null || grower == null ? state : grower.grow(state, edge, depth);
        int node = rooted.tree().child(edge);
        if (below != null && node != NONE) {
            match(below, node, next, depth, grower);
        }
    }

    private void learnProof(int edge, Branch<A> branch) {
        if (proofs != null && branch.isProven() && rooted.tree().page(proofs, edge)[Tree.offset(edge)] == null) {
            rooted.tree().page(proofs, edge)[Tree.offset(edge)] = branch.proof();
        }
    }
}
