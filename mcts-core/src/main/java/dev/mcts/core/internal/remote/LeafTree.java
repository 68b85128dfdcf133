package dev.mcts.core.internal.remote;

import dev.mcts.core.internal.schedule.Schedule;
import dev.mcts.core.internal.schedule.Sequential;
import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Search;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one tree of a leaf search, whose descents wait for their returns. Only the caller's thread may use it. */
public final class LeafTree<S, A> {
    /** How workers supply priors: with the rollout that makes a state due to get its edges. */
    record Delegation<S, A>(SentPriors<S, A> priors, Column<int[]> inFlight, int expansionThreshold) {}

    /** A descent that waits. It keeps its marks in the tree until the last of its copies is settled. */
    public final class Leaf {
        private final Path<S> path = walker.newPath();
        private int copiesOut;

        private Leaf() {}

        public S state() {
            return path.leaf();
        }

        public int depth() {
            return path.length();
        }

        /** Returns the action taken at a depth on the way here. */
        public A action(int depth) {
            return rooted.tree().action(path.edge(depth));
        }

        public int stepsLeft() {
            return walker.stepsLeft(path);
        }

        /** Returns whether the worker should describe this leaf's actions too. Call it before the next descent. */
        public boolean needsPriors() {
            int holder = path.leafHolder();
            if (delegation == null || holder == Tree.NONE || copiesOut > 1) {
                return false;
            }
            int inFlight = rooted.tree().page(delegation.inFlight, holder)[Tree.offset(holder)];
            return rooted.tree().visits(holder) + inFlight == delegation.expansionThreshold;
        }

        /** Returns what {@link #backUp} will read. */
        public Returns returns() {
            return path.returns();
        }

        public int copiesOut() {
            return copiesOut;
        }

        public void addCopy() {
            copiesOut++;
        }

        /** Fills in the returns without a rollout. */
        public void evaluate() {
            walker.value(path, evaluation);
        }

        /** Learns from the returns, and gives the leaf its edges if a worker has described them. */
        public void backUp(PriorTable table) {
            int holder = path.leafHolder();
            if (delegation == null || holder == Tree.NONE || table.actions() == 0) {
                walker.backUp(path);
                return;
            }
            delegation.priors.offer(table, () -> {
                walker.backUp(path);
                if (rooted.tree().child(holder) == Tree.NONE) {
                    walker.expander().expand(holder, state(), depth(), Double.NaN);
                }
            });
        }

        /** Plays the rollout on this thread, backs it up and settles one copy. */
        public void finishLocally() {
            try {
                walker.value(path, rollout);
                walker.backUp(path);
            } finally {
                settle();
            }
        }

        /** Ends one copy, whether or not it was backed up. */
        public void settle() {
            if (--copiesOut == 0) {
                walker.release(path);
                spare.push(this);
            }
        }
    }

    private final RootedTree<S, A> rooted;
    private final Walker<S, A> walker;
    private final Rollout<S> rollout;
    private final Rollout<S> evaluation;
    private final boolean isTraced;
    private final @Nullable Delegation<S, A> delegation;
    private final Function<Schedule, Search<S, A>> searches;
    private final Deque<Leaf> spare = new ArrayDeque<>();
    private Runnable beforeDescent = () -> {};

    /** Takes a rollout for when there is no worker, and an evaluation that values a state without moving. */
    LeafTree(
            RootedTree<S, A> rooted,
            Walker<S, A> walker,
            Rollout<S> rollout,
            Rollout<S> evaluation,
            boolean isTraced,
            @Nullable Delegation<S, A> delegation,
            Function<Schedule, Search<S, A>> searches) {
        this.rooted = rooted;
        this.walker = walker;
        this.rollout = rollout;
        this.evaluation = evaluation;
        this.isTraced = isTraced;
        this.delegation = delegation;
        this.searches = searches;
    }

    /** Returns the search of this tree. {@code simulate} must settle every leaf before it returns. */
    public Search<S, A> search(Consumer<Allowance> simulate) {
        Schedule alone = new Sequential<>(rooted, walker, rollout);
        return searches.apply(new Schedule() {
            @Override
            public void openRoot() {
                alone.openRoot();
            }

            @Override
            public void run(Allowance allowance, Consumer<Allowance> watch) {
                beforeDescent = () -> watch.accept(allowance);
                simulate.accept(allowance);
            }
        });
    }

    /** Returns whether rollouts have to say what they played. */
    public boolean isTraced() {
        return isTraced;
    }

    /** Returns whether descents have to stop, so that the search can make room. */
    public boolean needsRest() {
        return rooted.needsRest();
    }

    public int rootVisits() {
        return rooted.rootVisits();
    }

    /** Returns a new leaf with one copy out, or null if the descent needed no rollout and is already backed up. */
    public @Nullable Leaf descend() {
        beforeDescent.run();
        Leaf leaf = spare.isEmpty() ? new Leaf() : spare.pop();
        leaf.addCopy();
        try {
            walker.descend(leaf.path);
        } catch (Throwable failure) {
            leaf.settle();
            throw failure;
        }
        if (leaf.path.end() == Path.End.LIVE) {
            return leaf;
        }
        leaf.finishLocally();
        return null;
    }
}
