package dev.mcts.core.internal.remote;

import dev.mcts.api.ModelException;
import dev.mcts.core.internal.part.Proof;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.EdgeReport;
import dev.mcts.core.internal.walk.Part;
import dev.mcts.core.internal.walk.Range;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Scores;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shows the root's edges with what other trees have found. Their visits never enter this tree, so they can be replaced
 * and are never exported. Proofs and ranges do enter it: learning those twice changes nothing.
 *
 * <p>All threads share one instance, which changes only at rest.
 */
public final class ImportedRoot<S, A> implements Part<S, A> {
    private final RootedTree<S, A> rooted;
    private final @Nullable Column<@Nullable Proof[]> proofs;

    private final IntToDoubleFunction ownValues;
    /** For each edge of the root, which the tree has shuffled, the place of its action in the problem's list. */
    private int[] places = {};

    private RootRecord others = new RootRecord(0);

    public ImportedRoot(
            RootedTree<S, A> rooted, @Nullable Column<@Nullable Proof[]> proofs, IntToDoubleFunction ownValues) {
        this.ownValues = ownValues;
        this.rooted = rooted;
        this.proofs = proofs;
    }

    /** Starts on a new root, which has its edges, with nothing imported. */
    public void open(List<A> actions) {
        Map<A, Queue<Integer>> listed = new HashMap<>();
        for (int place = 0; place < actions.size(); place++) {
            listed.computeIfAbsent(actions.get(place), action -> new ArrayDeque<>())
                    .add(place);
        }
        places = Arrays.stream(edges())
                .map(edge -> takePlace(listed, rooted.tree().action(edge)))
                .toArray();
        others = new RootRecord(actions.size());
        rooted.tree().flag(rooted.tree().root());
    }

    public void replace(RootRecord record) {
        others = record;
        Tree<S, A> tree = rooted.tree();
        if (record.hasRange()) {
            rooted.ranges().includeAtRoot(tree.player(tree.root()), record.low(), record.high());
        }
        int[] edges = edges();
        for (int index = 0; index < edges.length; index++) {
            Proof proof = record.proof(places[index]);
            if (proofs != null && proof != null && proofOf(edges[index]) == null) {
                tree.page(proofs, edges[index])[Tree.offset(edges[index])] = proof;
            }
        }
    }

    /** Returns what this tree's own simulations found. */
    public RootRecord own() {
        Tree<S, A> tree = rooted.tree();
        Range range = rooted.ranges().at(0, tree.player(tree.root()));
        RootRecord own = new RootRecord(others.size());
        own.widen(range.low(), range.high());
        int[] edges = edges();
        for (int index = 0; index < edges.length; index++) {
            int visits = tree.visits(edges[index]);
            own.add(places[index], visits, ownValues.applyAsDouble(edges[index]));
            own.prove(places[index], proofOf(edges[index]));
        }
        return own;
    }

    @Override
    public boolean needsWholeRoot() {
        return true;
    }

    @Override
    public boolean needsOnlyFlaggedNodes() {
        return true;
    }

    @Override
    public void adjust(Scores scores, int from, int to) {
        if (scores.depth() > 0) {
            return;
        }
        Range range = scores.range();
        for (int edge = from; edge < to; edge++) {
            long visits = others.visits(places[edge]);
            if (visits > 0) {
                scores.addVisits(edge, (double) visits, range.scaled(range.stored(others.mean(places[edge]))));
            }
        }
    }

    @Override
    public EdgeReport<A> report(int node, EdgeReport<A> edge) {
        if (node != rooted.tree().root()) {
            return edge;
        }
        int place = places[edge.index()];
        long visits = others.visits(place);
        return edge.counted(
                edge.visits() + visits, RootRecord.pooled(edge.visits(), edge.value(), visits, others.mean(place)));
    }

    private int takePlace(Map<A, Queue<Integer>> listed, A action) {
        Queue<Integer> equal = listed.get(action);
        if (equal == null || equal.isEmpty()) {
            throw ModelException.of(
                    "actions", "listed " + action + " once, but not again.\nActions need equals.", rooted.root());
        }
        return equal.remove();
    }

    private @Nullable Proof proofOf(int edge) {
        return proofs == null ? null : rooted.tree().page(proofs, edge)[Tree.offset(edge)];
    }

    /** Returns the root's edges in their order, which outlasts their slots. */
    private int[] edges() {
        Tree<S, A> tree = rooted.tree();
        IntStream.Builder edges = IntStream.builder();
        for (int block = tree.root(); block != Tree.NONE; block = tree.nextBlock(block)) {
            IntStream.rangeClosed(block + 1, block + tree.count(block)).forEach(edges);
        }
        return edges.build().toArray();
    }
}
