package dev.mcts.core.internal.successors;

import static dev.mcts.core.internal.tree.Tree.NONE;

import dev.mcts.core.internal.tree.Column;
import dev.mcts.core.internal.tree.Layout;
import dev.mcts.core.internal.tree.Tree;
import dev.mcts.core.internal.walk.Expander;
import dev.mcts.core.internal.walk.Path;
import dev.mcts.core.internal.walk.ProgressiveWidening;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The second half of double progressive widening (Couëtoux et al., 2011). The outcomes of an edge grow as a power of its
 * visits. In between, stored ones are replayed, so the tree deepens although the problem never repeats a state.
 *
 * <p>Replays follow how often the problem itself produced each outcome. If they counted too, early ones would feed themselves.
 */
public final class ReplayedSuccessors<S, A> extends SampledSuccessors<S, A> {
    /** For each outcome, how often it was drawn and its mean reward. */
    public record Columns(Column<int[]> draws, Column<double[]> rewards) {
        public Columns(Layout layout) {
            this(layout.add(int[]::new, 4), layout.add(double[]::new, 8));
        }
    }

    private static final int MOST_DRAWS = 1 << 30;

    private final ProgressiveWidening widening;
    private final Columns columns;
    private int replayed;

    public ReplayedSuccessors(
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Expander<S, A> expander,
            int horizon,
            ProgressiveWidening widening,
            Columns columns) {
        super(simulator, rng, expander, horizon);
        this.widening = widening;
        this.columns = columns;
    }

    @Override
    public S step(Tree<S, A> tree, Path<S> path, int edge, S state) {
        replayed = widening.isDue(tree.outcomes(edge), tree.visits(edge)) ? NONE : pick(tree, edge);
        return replayed == NONE ? super.step(tree, path, edge, state) : tree.state(replayed);
    }

    @Override
    public void count(Tree<S, A> tree, Path<S> path) {
        for (int depth = 0; depth < path.length(); depth++) {
            int outcome = path.outcome(depth);
            if (outcome != NONE && !path.isReplayed(depth)) {
                double[] page = tree.page(columns.rewards, outcome);
                int at = Tree.offset(outcome);
                page[at] += (path.reward(depth) - page[at]) / (draws(tree, outcome) + 1);
                tree.add(columns.draws, outcome, draws(tree, outcome) < MOST_DRAWS ? 1 : 0);
            }
        }
        super.count(tree, path);
    }

    /** Stores every outcome, a last one too, or replays would never end an episode. */
    @Override
    int outcome(Tree<S, A> tree, Path<S> path, int edge, S next, boolean goesOn) {
        if (replayed == NONE) {
            return super.outcome(tree, path, edge, next, true);
        }
        path.setOutcome(replayed, tree.page(columns.rewards, replayed)[Tree.offset(replayed)], true);
        return replayed;
    }

    /** Picks an outcome in proportion to its count, or {@code NONE} if all are still in flight. */
    private int pick(Tree<S, A> tree, int edge) {
        int first = tree.firstHolder(edge);
        long draws = 0;
        for (int outcome = first; outcome != NONE; outcome = tree.nextHolder(outcome)) {
            draws += draws(tree, outcome);
        }
        if (draws == 0) {
            return NONE;
        }
        int outcome = first;
        for (long ticket = rng.nextLong(draws);
                (ticket -= draws(tree, outcome)) >= 0 && tree.nextHolder(outcome) != NONE; ) {
            outcome = tree.nextHolder(outcome);
        }
        return outcome;
    }

    private int draws(Tree<S, A> tree, int outcome) {
        return tree.page(columns.draws, outcome)[Tree.offset(outcome)];
    }
}
