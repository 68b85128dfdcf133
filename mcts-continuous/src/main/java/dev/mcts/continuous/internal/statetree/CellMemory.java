package dev.mcts.continuous.internal.statetree;

import dev.mcts.api.Box;
import dev.mcts.continuous.internal.memory.ActionTotals;
import dev.mcts.continuous.internal.memory.Memory;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * The state tree. A return is added to every cell that holds the state, from the whole space down to a leaf, and an
 * estimate pools those cells with weights that let the fine ones overrule the coarse ones.
 *
 * @param <S> the state
 */
final class CellMemory<S> implements Memory<S> {
    private final Forest<S> forest;
    private final Leaves leaves = new Leaves();

    /**
     * Creates an empty memory.
     *
     * @param denseActions how many actions to expect in most cells; a guess that affects only speed and size
     * @param capForBytes turns the size of a cell into the most cells allowed
     */
    CellMemory(Cells<S> cells, Levels levels, int denseActions, IntUnaryOperator capForBytes) {
        this.forest = new Forest<>(cells, levels, denseActions, capForBytes);
    }

    @Override
    public void estimate(S state, int scope, ActionTotals estimate) {
        forest.aim(state);
        forest.tallies().pool(forest.descend(scope), estimate);
    }

    @Override
    public void mark(int step, int action) {
        leaves.set(step, forest.grow());
    }

    @Override
    public void record(int step, int action, double value) {
        forest.record(leaves.get(step), action, value);
    }

    @Override
    public int size() {
        return forest.size();
    }

    @Override
    public Optional<Box> region() {
        return forest.leafBox();
    }
}
