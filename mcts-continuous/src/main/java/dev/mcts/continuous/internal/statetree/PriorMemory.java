package dev.mcts.continuous.internal.statetree;

import dev.mcts.api.Box;
import dev.mcts.continuous.internal.memory.ActionTotals;
import dev.mcts.continuous.internal.memory.Memory;
import java.util.Optional;

/**
 * A memory whose estimate of every action starts from imaginary visits of one value.
 *
 * @param <S> the state
 */
record PriorMemory<S>(Memory<S> memory, double visits, double value) implements Memory<S> {
    @Override
    public void estimate(S state, int scope, ActionTotals estimate) {
        memory.estimate(state, scope, estimate);
        for (int index = 0; index < estimate.size(); index++) {
            estimate.add(estimate.id(index), visits, visits * value);
        }
    }

    @Override
    public void mark(int step, int action) {
        memory.mark(step, action);
    }

    @Override
    public void record(int step, int action, double observed) {
        memory.record(step, action, observed);
    }

    @Override
    public int size() {
        return memory.size();
    }

    @Override
    public Optional<Box> region() {
        return memory.region();
    }
}
