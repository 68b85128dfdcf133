package dev.mcts.continuous.internal.statetree;

import dev.mcts.continuous.internal.memory.ActionTotals;
import dev.mcts.continuous.internal.memory.Memory;
import java.util.function.IntUnaryOperator;

/**
 * A state tree for each action, so that an action chosen often gets finer cells. Within its own tree every action has
 * the id 0.
 *
 * @param <S> the state
 */
final class PerActionMemory<S> implements Memory<S> {
    private final Forest<S> forest;
    private final Leaves leaves = new Leaves();
    private final ActionTotals single = new ActionTotals();
    private int scope;

    /** Creates an empty memory. {@code capForBytes} turns the size of a cell into the most cells allowed. */
    PerActionMemory(Cells<S> cells, Levels levels, IntUnaryOperator capForBytes) {
        this.forest = new Forest<>(cells, levels, 1, capForBytes);
        single.cover(new int[] {0}, 1, 1);
    }

    @Override
    public void estimate(S state, int scope, ActionTotals estimate) {
        this.scope = scope;
        forest.aim(state);
        for (int index = 0; index < estimate.size(); index++) {
            int action = estimate.id(index);
            forest.tallies().pool(descend(action), single);
            estimate.set(action, single.count(0), single.sum(0));
        }
    }

    @Override
    public void mark(int step, int action) {
        descend(action);
        leaves.set(step, forest.grow());
    }

    @Override
    public void record(int step, int action, double value) {
        forest.record(leaves.get(step), 0, value);
    }

    @Override
    public int size() {
        return forest.size();
    }

    private WeightedCells descend(int action) {
        return forest.descend(((long) action << Integer.SIZE) | scope);
    }
}
