package dev.mcts.core.internal.remote;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.part.Proof;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Range;
import dev.mcts.core.internal.walk.RootedTree;
import java.util.function.BiConsumer;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Copies what a tree's own simulations found in its upper levels.
 *
 * @param rootValues what each tried edge of the root is worth
 * @param goesBelowRoot whether the actions on the way name a node, and its edges are worth their means
 */
record OwnTop<S, A>(
        RootedTree<S, A> rooted,
        @Nullable Column<@Nullable Proof[]> proofs,
        IntToDoubleFunction rootValues,
        boolean goesBelowRoot) {
    TreeTop<A> copy() {
        Tree<S, A> tree = rooted.tree();
        Range range = rooted.ranges().at(0, tree.player(tree.root()));
        TreeTop<A> top = new TreeTop<>();
        top.widen(range.low(), range.high());
        top.grow(tree.root(), this::fill);
        return top;
    }

    private void fill(Branches<A> copy, int node, BiConsumer<Branch<A>, Integer> deeper) {
        Tree<S, A> tree = rooted.tree();
        for (int block = node; block != NONE; block = tree.nextBlock(block)) {
            for (int edge = block + 1, last = block + tree.count(block); edge <= last; edge++) {
                Proof proof = proofs == null ? null : tree.page(proofs, edge)[Tree.offset(edge)];
                int visits = tree.visits(edge);
                if (visits > 0 || proof != null) {
                    Branch<A> branch = copy.at(tree.action(edge));
                    branch.add(visits, visits == 0 ? 0 : value(node, edge));
                    branch.prove(proof);
                    if (goesBelowRoot && tree.child(edge) != NONE) {
                        deeper.accept(branch, tree.child(edge));
                    }
                }
            }
        }
    }

    private double value(int node, int edge) {
        Tree<S, A> tree = rooted.tree();
        // Below the root this is a game, whose ranges are the same at every depth.
        return node == tree.root()
                ? rootValues.applyAsDouble(edge)
                : rooted.ranges().at(0, tree.player(node)).reported(tree.sum(edge) / tree.visits(edge));
    }
}
