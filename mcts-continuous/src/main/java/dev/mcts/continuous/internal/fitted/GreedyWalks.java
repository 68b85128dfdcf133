package dev.mcts.continuous.internal.fitted;

import dev.mcts.core.spi.Allowance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows the best known actions from the root, so that the memory improves where good play leads. */
final class GreedyWalks<S, A> {
    private static final int MOST_RETURNS = 12;
    private static final double LEAST_WEIGHT = 0.05;
    private static final double CREDIT_PER_STEP = 2;

    private final Workspace<S, A> workspace;
    private final ValueMemory<S> memory;
    private final Cursor<S, A> cursor;
    private final MemoryGrowth<S, A> growth;
    private final ActionProposals<S> proposals;
    private long walks;

    GreedyWalks(Workspace<S, A> workspace, MemoryGrowth<S, A> growth) {
        this.workspace = workspace;
        this.memory = workspace.memory();
        this.cursor = workspace.cursor();
        this.growth = growth;
        this.proposals = new ActionProposals<>(workspace);
    }

    /**
     * Walks until the episode ends or, where states recur, until the walk goes in circles or the discount leaves little.
     *
     * @param opening the first actions
     * @param mustFinish whether only the end of the episode, the horizon or the end of the budget may stop it
     */
    void walk(StoredState<S> root, List<ActionCode> opening, boolean mustFinish, Allowance allowance) {
        growth.begin(root);
        walks++;
        int returns = 0;
        double weight = 1;
        while (workspace.isLive()
                && (mustFinish || !memory.hasCycle() || (returns < MOST_RETURNS && weight > LEAST_WEIGHT))) {
            long stepsBefore = cursor.steps();
            StoredState<S> here = growth.visit(true);
            // A walk over new ground tries every action at every step, which could take many times the budget.
            if (cursor.steps() > stepsBefore && allowance.isOver()) {
                break;
            }
            if (here != null) {
                returns += here.lastWalk == walks ? 1 : 0;
                here.lastWalk = walks;
            }
            int depth = cursor.depth();
            cursor.step(depth < opening.size() ? opening.get(depth) : bestAction(here), workspace.rng());
            memory.credit += CREDIT_PER_STEP;
            weight *= memory.discount;
        }
        growth.backUpPath();
    }

    /** Plays at most so many steps and learns nothing. Returns their undiscounted sum of rewards. */
    double measure(StoredState<S> root, long steps) {
        cursor.moveTo(root);
        double total = cursor.step(root.bestAction().code, workspace.rng());
        while (workspace.isLive() && cursor.depth() < steps) {
            total += cursor.step(bestAction(memory.nearest(cursor)), workspace.rng());
        }
        return total;
    }

    private ActionCode bestAction(@Nullable StoredState<S> nearest) {
        return nearest != null ? nearest.bestCode : proposals.uniform(cursor.actionAxes());
    }
}
