package dev.mcts.core.internal.hidden;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.api.Step;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.Successors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Nodes are histories of actions and observations (Silver and Veness, 2010).
 *
 * <p>Where states have baselines, a step is paid {@code reward + discount * baseline(next) - baseline(state)}. Along a line
 * those cancel, but for the first. That removes the luck of the state that was drawn, and leaves the cost of not knowing it.
 */
final class HistorySuccessors<S, A> implements Successors<Percept<S, A>, A> {
    private final ObservedPomdp<S, A, ?> pomdp;
    private final @Nullable ObservationWidening<S, A> widening;
    private final StateWorth<S> worth;
    private final BooleanSupplier usesBaselines;
    private final HistoryBackup<Percept<S, A>, A> backup;
    private final Expander<Percept<S, A>, A> expander;
    private final int horizon;
    private final UniformRandomProvider rng;

    // For each step of the path, where it began and where it led. Widening may have the next one begin elsewhere.
    private final List<Percept<S, A>> origins = new ArrayList<>();
    private final List<Percept<S, A>> successors = new ArrayList<>();
    private double reward;

    HistorySuccessors(
            ObservedPomdp<S, A, ?> pomdp,
            @Nullable ObservationWidening<S, A> widening,
            StateWorth<S> worth,
            BooleanSupplier usesBaselines,
            HistoryBackup<Percept<S, A>, A> backup,
            Expander<Percept<S, A>, A> expander,
            int horizon,
            UniformRandomProvider rng) {
        this.pomdp = pomdp;
        this.widening = widening;
        this.worth = worth;
        this.usesBaselines = usesBaselines;
        this.backup = backup;
        this.expander = expander;
        this.horizon = horizon;
        this.rng = rng;
    }

    @Override
    public Percept<S, A> step(Tree<Percept<S, A>, A> tree, Path<Percept<S, A>> path, int edge, Percept<S, A> from) {
        if (path.length() == 1) {
            origins.clear();
            successors.clear();
        }
        Step<Percept<S, A>> step = pomdp.step(from, tree.action(edge), rng);
        Percept<S, A> next = step.state();
        reward = step.reward();
        origins.add(from);
        successors.add(next);
        return widening != null && goesOn(path, next) ? widening.admit(tree, edge, from.state, next, rng) : next;
    }

    @Override
    public int arrive(Tree<Percept<S, A>, A> tree, Path<Percept<S, A>> path, int edge, Percept<S, A> next) {
        int outcome = goesOn(path, next) ? tree.outcome(edge, next) : NONE;
        path.setOutcome(outcome, reward, false);
        int node = outcome == NONE ? NONE : expander.nodeOf(tree, outcome, next, path.length());
        if (next.isTerminal()) {
            path.endTerminal(next);
        } else if (node == NONE) {
            path.endLive(successors.get(path.length() - 1), outcome);
        }
        return node;
    }

    /** Baselines are read only now, since valuing the leaf may have changed them all. The leaf's own is its return. */
    @Override
    @SuppressWarnings("ReferenceEquality") // Equal percepts may hold different states.
    public void count(Tree<Percept<S, A>, A> tree, Path<Percept<S, A>> path) {
        path.countArrivals(tree);
        boolean hasBaselines = usesBaselines.getAsBoolean();
        double later = 0;
        for (int depth = path.length() - 1; depth >= 0; depth--) {
            if (hasBaselines) {
                boolean isKnown = depth == path.length() - 1 || successors.get(depth) == origins.get(depth + 1);
                double after = isKnown ? later : worth.baseline(successors.get(depth).state, horizon - depth - 1, rng);
                later = worth.baseline(origins.get(depth).state, horizon - depth, rng);
                path.addReward(depth, pomdp.discount() * after - later);
            }
            backup.seeBaseline(tree, path.node(depth), later);
        }
    }

    private boolean goesOn(Path<?> path, Percept<S, A> next) {
        return !next.isTerminal() && path.length() < horizon;
    }
}
