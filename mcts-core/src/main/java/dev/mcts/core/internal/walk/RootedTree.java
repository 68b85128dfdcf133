package dev.mcts.core.internal.walk;

import static java.util.Objects.requireNonNull;

import dev.mcts.core.internal.tree.Compactor;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Simulator;
import java.util.Optional;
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

    private final Layout layout;
    private final int capacity;
    private final Simulator<S, A> simulator;
    private Tree<S, A> tree;
    private Ranges ranges;
    private @Nullable S root;
    private int rootHash;
    private Function<UniformRandomProvider, S> starts = rng -> root();

    public RootedTree(Layout layout, int maxNodes, Simulator<S, A> simulator) {
        this.layout = layout;
        this.simulator = simulator;
        capacity = Math.min(maxNodes, Tree.MAX_CAPACITY);
        tree = new Tree<>(layout, capacity);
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

    /** Makes a state the root, with nothing known of it. */
    public void startAt(S state) {
        clear();
        root = state;
    }

    /** Makes a state the root, keeping its subtree if it is in the tree. Returns whether it was. */
    public boolean moveTo(S state, UniformRandomProvider rng) {
        // A root that the caller has changed in place would equal itself, and bring back edges that are not legal.
        boolean isIntact = root != null && tree.root() != Tree.NONE && root.hashCode() == rootHash;
        // With no visits there is only the shuffled order to keep, and every guess would be the same.
        Optional<RootFinder.Found<S>> found =
                isIntact && rootVisits() > 0 ? RootFinder.find(tree, root(), state, simulator, rng) : Optional.empty();
        if (found.isEmpty()) {
            clear();
        } else if (found.get().depth() > 0) {
            tree = Compactor.subtree(tree, found.get().node());
            ranges.descend(found.get().depth());
        }
        root = state;
        rootHash = state.hashCode();
        return found.isPresent();
    }

    public void clear() {
        tree = new Tree<>(layout, capacity);
        ranges = new Ranges(simulator);
        root = null;
    }

    /** Returns whether {@link #tidy} has work, so that schedules have to finish what is in flight and return. */
    public boolean needsRest() {
        return tree.isCrowded() || rootVisits() >= MOST_VISITS;
    }

    /** Makes room in a crowded tree, and keeps counts from overflowing. */
    public void tidy() {
        if (tree.isCrowded()) {
            tree = Compactor.recycled(tree);
        }
        if (rootVisits() >= MOST_VISITS) {
            tree = Compactor.halved(tree);
        }
    }
}
