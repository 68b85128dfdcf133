package dev.mcts.core.internal.walk;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.Decision;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One thread's half of every simulation that touches the tree: {@link #descend} to a leaf, and {@link #backUp} its
 * returns. Valuing the leaf in between is the schedule's business, and so is calling {@link #release} whatever happens.
 */
public final class Walker<S, A> {
    private final RootedTree<S, A> rooted;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Part<S, A>[] parts;
    private final Part.Entering<S, A>[] followers;
    private final WalkSettings settings;
    private final Expander<S, A> expander;
    private final Successors<S, A> successors;
    private final Backup<S, A> backup;
    private final EdgeSelector<S, A> selector;
    private final boolean skipsUnflagged;
    private final boolean hasEpochs;
    private final Epochs<S> epochs;
    private long cutOffs;

    @SuppressWarnings("unchecked") // The array holds only the elements of the list.
    public Walker(
            RootedTree<S, A> rooted,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            WalkSettings settings,
            Function<Expander<S, A>, Successors<S, A>> successors,
            Backup<S, A> backup,
            List<Part<S, A>> parts) {
        this.rooted = rooted;
        this.simulator = simulator;
        this.rng = rng;
        this.settings = settings;
        this.backup = backup;
        this.parts = (Part<S, A>[]) parts.toArray(new Part<?, ?>[0]);
        followers = (Part.Entering<S, A>[])
                parts.stream().filter(Part.Entering.class::isInstance).toArray(Part.Entering<?, ?>[]::new);
        expander = new Expander<>(rooted, simulator, rng, this.parts, settings);
        this.successors = successors.apply(expander);
        selector = new EdgeSelector<>(rooted, backup, this.parts, settings);
        skipsUnflagged = skipsUnflagged(parts);
        int visitsPerRepeat =
                ofDescent(parts).mapToInt(Part::visitsPerRepeat).max().orElse(0);
        hasEpochs = settings.hasEpochs() && visitsPerRepeat < Integer.MAX_VALUE;
        epochs = new Epochs<>(visitsPerRepeat);
    }

    /** Returns whether a descent can do without these parts at every node that is not flagged. */
    public static boolean skipsUnflagged(List<? extends Part<?, ?>> parts) {
        return ofDescent(parts).allMatch(Part::needsOnlyFlaggedNodes);
    }

    private static Stream<? extends Part<?, ?>> ofDescent(List<? extends Part<?, ?>> parts) {
        return parts.stream()
                .filter(part -> part instanceof Part.Adjusting
                        || part instanceof Part.Steering
                        || part instanceof Part.Entering);
    }

    public Expander<S, A> expander() {
        return expander;
    }

    public Path<S> newPath() {
        return new Path<>(simulator, epochs);
    }

    /**
     * Gives a new root its edges, or returns false if it must be valued first. In that case the path ends in the root,
     * and backing it up finishes the job.
     */
    public boolean expandRoot(Path<S> path) {
        if (settings.expandsOnValuing()) {
            path.clear();
            path.endLive(rooted.root(), Tree.ROOT);
            return false;
        }
        expander.expand(Tree.ROOT, rooted.root(), 0, Double.NaN);
        return true;
    }

    /** Lets the parts draw what a search needs for its root. It is called on one walker. */
    public void open() {
        for (Part<S, A> part : parts) {
            part.open(rng);
        }
    }

    /** Prepares for a search. */
    public void begin(Allowance allowance) {
        forgetSlots();
        resume(allowance);
    }

    /** Prepares for another slice of a search. Epochs go on, so that where slices end changes nothing. */
    public void resume(Allowance allowance) {
        cutOffs = 0;
        for (Part<S, A> part : parts) {
            part.begin(allowance);
        }
    }

    /** Lets the parts forget what they have learned outside the tree. */
    public void forget() {
        for (Part<S, A> part : parts) {
            part.forget();
        }
    }

    /** Forgets what refers to slots, after the tree has been replaced. */
    public void forgetSlots() {
        selector.forgetSlots();
        for (Part<S, A> part : parts) {
            part.forgetSlots();
        }
        epochs.endFrom(0);
    }

    public void descend(Path<S> path) {
        Tree<S, A> tree = rooted.tree();
        int stem = epochs.begin();
        path.rewind(stem);
        S state = stem == 0 ? rooted.drawStart(rng) : epochs.state();
        int node = stem == 0 ? tree.root() : epochs.node();
        boolean extendsStem = hasEpochs;
        while (node != NONE) {
            if (tree.widens(node)) {
                expander.widen(node, state);
            }
            int player = tree.player(node);
            int edge;
            if (skipsUnflagged && !path.isWatched() && !tree.isFlagged(node)) {
                edge = selector.chooseAlone(tree, node, path, player);
                path.push(node, edge, player);
            } else {
                edge = selector.choose(node, path);
                path.push(node, edge, player);
                for (Part.Entering<S, A> part : followers) {
                    part.enter(path);
                }
                if (path.end() == Path.End.KNOWN) {
                    return;
                }
            }
            state = successors.step(tree, path, edge, state);
            node = successors.arrive(tree, path, edge, state);
            extendsStem =
                    extendsStem && node != NONE && !path.isDiverted() && epochs.extend(tree.visits(edge), node, state);
        }
    }

    /** Fills in the returns of a path, unless they are known. */
    public void value(Path<S> path, Rollout<S> rollout) {
        if (path.end() != Path.End.KNOWN) {
            rollout.run(path.leaf(), stepsLeft(path), rng, path.returns());
        }
    }

    public int stepsLeft(Path<S> path) {
        return settings.horizon() - path.length();
    }

    public void backUp(Path<S> path) {
        Tree<S, A> tree = rooted.tree();
        if (settings.expandsOnValuing()) {
            expandLeaf(tree, path);
        }
        successors.count(tree, path);
        backup.record(tree, path);
        path.markBackedUp();
        if (path.returns().isCutOff() && path.length() > 0) {
            cutOffs++;
            if (path.length() >= settings.horizonBindsFrom()) {
                rooted.markHorizonBinding();
            }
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

    /** Writes what this thread has held back from the tree. */
    public void flush() {
        backup.flush(rooted.tree());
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

    /** Returns the edges of a node, best first. */
    public List<EdgeReport<A>> ranked(int node, int depth) {
        return selector.ranked(node, depth);
    }

    /** Lets the parts add their details to a decision. */
    public void decide(Decision.Builder<A> decision, List<EdgeReport<A>> ranked) {
        for (Part<S, A> part : parts) {
            part.decide(decision, ranked, selector.score(rooted.tree().root(), 0));
        }
    }

    private void expandLeaf(Tree<S, A> tree, Path<S> path) {
        if (path.leafHolder() != NONE && tree.child(path.leafHolder()) == NONE) {
            double value =
                    path.returns().isBlind() ? Double.NaN : path.returns().get(simulator.player(path.leaf()));
            expander.expand(path.leafHolder(), path.leaf(), path.length(), value);
        }
    }
}
