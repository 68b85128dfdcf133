package dev.mcts.core.internal.hidden;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.ProgressiveWidening;
import java.util.Objects;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Lets an edge hold only a few observations, so that the tree deepens even if none repeats (Sunberg and Kochenderfer, 2018).
 * Every successor joins every one of them, by its likelihood: to weight only the observation that it gave itself would count
 * the evidence twice. All threads share it.
 */
final class ObservationWidening<S, A> {
    /** A simulation adds a state to several lists for each node that it makes. */
    private static final int BYTES_PER_SLOT = 96;

    private final ObservedPomdp<S, A, ?> pomdp;
    private final ProgressiveWidening widening;
    private final Column<@Nullable Particles<?>[]> column;

    ObservationWidening(ObservedPomdp<S, A, ?> pomdp, ProgressiveWidening widening, Layout layout) {
        this.pomdp = pomdp;
        this.widening = widening;
        column = layout.add(Particles<?>[]::new, BYTES_PER_SLOT);
    }

    /** Returns a live successor itself if the edge has its observation or room for it, and otherwise a stored one. */
    Percept<S, A> admit(Tree<Percept<S, A>, A> tree, int edge, S state, Percept<S, A> next, UniformRandomProvider rng) {
        if (widening.isDue(tree.outcomes(edge), tree.visits(edge))) {
            tree.outcome(edge, next);
        }
        boolean isHeld = false;
        int count = 0;
        int first = tree.firstHolder(edge);
        for (int outcome = first; outcome != NONE; outcome = tree.nextHolder(outcome)) {
            double weight = pomdp.likelihood(state, tree.action(edge), next, tree.state(outcome));
            if (weight > 0) {
                particles(tree, outcome).add(next.state, weight, rng);
            }
            isHeld |= next.equals(tree.state(outcome));
            count++;
        }
        if (isHeld || count == 0) {
            return next;
        }
        int chosen = first;
        for (int skipped = rng.nextInt(count); skipped > 0; skipped--) {
            chosen = tree.nextHolder(chosen);
        }
        S drawn = particles(tree, chosen).sample(rng);
        return drawn == null ? tree.state(chosen) : pomdp.percept(drawn, tree.state(chosen).seen);
    }

    @SuppressWarnings("unchecked") // The column holds only this planner's states.
    private Particles<S> particles(Tree<?, ?> tree, int outcome) {
        @Nullable Particles<?>[] page = tree.page(column, outcome);
        Particles<?> particles = page[Tree.offset(outcome)];
        if (particles == null) {
            synchronized (this) {
                particles = Objects.requireNonNullElseGet(page[Tree.offset(outcome)], Particles::new);
                page[Tree.offset(outcome)] = particles;
            }
        }
        return (Particles<S>) particles;
    }
}
