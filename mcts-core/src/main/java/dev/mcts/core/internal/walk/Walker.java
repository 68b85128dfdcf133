package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One thread's half of every simulation that touches the tree: {@link #descend} to a leaf, and {@link #backUp} its
 * returns. Valuing the leaf in between is the schedule's business, and so is calling {@link #release} whatever happens.
 *
 * <p>The tree stores no states where there is no chance: each descent plays the actions again from the root.
 */
public final class Walker<S, A> {
    private final Knowledge<S, A> knowledge;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Part<S, A>[] parts;
    private final Rules rules;
    private final boolean hasChance;
    private final boolean skipsUnflagged;
    private final Chooser<S, A> chooser;
    private final Expander<S, A> expander;
    private long cutOffs;

    @SuppressWarnings("unchecked") // The array holds only the elements of the list.
    public Walker(
            Knowledge<S, A> knowledge,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            List<Part<S, A>> parts,
            Rules rules) {
        this.knowledge = knowledge;
        this.simulator = simulator;
        this.rng = rng;
        this.parts = (Part<S, A>[]) parts.toArray(new Part<?, ?>[0]);
        this.rules = rules;
        hasChance = simulator.hasChance();
        skipsUnflagged = parts.stream().allMatch(Part::needsOnlyFlaggedNodes);
        chooser = new Chooser<>(knowledge, this.parts, rules);
        expander = new Expander<>(knowledge, simulator, rng, this.parts, rules);
    }

    public Path<S> newPath() {
        return new Path<>(simulator);
    }

    /**
     * Gives a new root its edges, or returns false if it must be valued first. In that case the path ends in the root,
     * and backing it up finishes the job.
     */
    public boolean expandRoot(Path<S> path) {
        if (rules.expandsOnValuing()) {
            path.clear();
            path.endLive(knowledge.root(), Tree.ROOT);
            return false;
        }
        expander.expand(Tree.ROOT, knowledge.root(), 0, Double.NaN);
        return true;
    }

    /** Prepares for a search, once the root has its edges. */
    public void begin(Allowance allowance) {
        cutOffs = 0;
        for (Part<S, A> part : parts) {
            part.begin(allowance);
        }
    }

    public void descend(Path<S> path) {
        Tree<S, A> tree = knowledge.tree();
        S state = knowledge.root();
        path.clear();
        int node = tree.root();
        while (node != NONE) {
            if (tree.widens(node)) {
                expander.widen(node, state);
            }
            int player = tree.player(node);
            int edge;
            if (skipsUnflagged && !tree.isFlagged(node)) {
                edge = chooser.chooseAlone(tree, node, path, player);
                path.push(node, edge, player);
            } else {
                edge = chooser.choose(node, path);
                path.push(node, edge, player);
                for (Part<S, A> part : parts) {
                    part.enter(path);
                }
                if (path.end() == Path.End.KNOWN) {
                    return;
                }
            }
            state = simulator.step(state, tree.action(edge), rng);
            // Without chance, a state that has a node is known to be live.
            node = hasChance || path.length() == rules.horizon() ? NONE : tree.child(edge);
            if (node == NONE) {
                node = arrive(tree, path, edge, state);
            }
        }
    }

    /** Fills in the returns of a path, unless they are known. */
    public void value(Path<S> path, Rollout<S> rollout) {
        if (path.end() != Path.End.KNOWN) {
            rollout.run(path.leaf(), stepsLeft(path), rng, path.returns());
        }
    }

    public int stepsLeft(Path<S> path) {
        return rules.horizon() - path.length();
    }

    public void backUp(Path<S> path) {
        backUp(path, null);
    }

    /** Backs up a path, through a ledger if one is given. */
    public void backUp(Path<S> path, @Nullable Ledger ledger) {
        Tree<S, A> tree = knowledge.tree();
        knowledge.ranges().value(path);
        if (rules.expandsOnValuing()) {
            expandLeaf(tree, path);
        }
        for (int depth = 0; depth < path.length(); depth++) {
            if (ledger == null) {
                tree.record(path.node(depth), path.edge(depth), 1, path.value(depth));
            } else {
                ledger.record(tree, path.node(depth), path.edge(depth), path.value(depth));
            }
            if (hasChance && path.outcome(depth) != NONE) {
                tree.countArrival(path.outcome(depth));
            }
        }
        path.markBackedUp();
        if (path.returns().isCutOff() && path.length() > 0) {
            cutOffs++;
        }
        for (Part<S, A> part : parts) {
            part.backUp(path);
        }
    }

    /** Takes a path out of flight, whether it was backed up or abandoned. A second call does nothing. */
    public void release(Path<S> path) {
        for (Part<S, A> part : parts) {
            part.leave(path);
        }
        path.clear();
    }

    /** Returns the most descents that may begin before those in flight are backed up. */
    public int maxInFlight() {
        int most = Integer.MAX_VALUE;
        for (Part<S, A> part : parts) {
            most = Math.min(most, part.maxInFlight());
        }
        return most;
    }

    /** Returns how many of this thread's simulations in this search stopped in a live state. */
    public long cutOffs() {
        return cutOffs;
    }

    /** Returns what the selection rule would see at the root, before any steering. */
    public Scores rootScores() {
        return chooser.score(knowledge.tree().root(), 0);
    }

    /** Returns the edges of a node in the tree's order. */
    public List<EdgeReport<A>> report(int node, int depth) {
        return chooser.report(node, depth);
    }

    /** Returns the node of the state that an edge has led to, or ends the path there and returns {@code NONE}. */
    private int arrive(Tree<S, A> tree, Path<S> path, int edge, S state) {
        boolean isTerminal = simulator.isTerminal(state);
        int holder = NONE;
        if (!isTerminal && path.length() < rules.horizon()) {
            holder = hasChance ? tree.outcome(edge, state) : edge;
        }
        if (hasChance) {
            path.setOutcome(holder, simulator.reward());
        }
        int node = holder == NONE ? NONE : nodeOf(tree, holder, state, path.length());
        if (isTerminal) {
            path.endTerminal(state);
        } else if (node == NONE) {
            path.endLive(state, holder);
        }
        return node;
    }

    private int nodeOf(Tree<S, A> tree, int holder, S state, int depth) {
        int node = tree.child(holder);
        if (node != NONE) {
            return node;
        }
        node = rules.sharesTranspositions() ? tree.transposition(depth, state) : NONE;
        if (node != NONE) {
            return tree.attach(holder, node);
        }
        boolean isDue = !rules.expandsOnValuing() && tree.visits(holder) >= rules.expansionThreshold();
        return isDue ? expander.expand(holder, state, depth, Double.NaN) : NONE;
    }

    private void expandLeaf(Tree<S, A> tree, Path<S> path) {
        if (path.leafHolder() != NONE && tree.child(path.leafHolder()) == NONE) {
            double value =
                    path.returns().isBlind() ? Double.NaN : path.returns().get(simulator.player(path.leaf()));
            expander.expand(path.leafHolder(), path.leaf(), path.length(), value);
        }
    }
}
