package dev.mcts.continuous.internal.memory;

import dev.mcts.api.Box;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A memory that can forget its oldest returns, which date from when it knew no better. No number of later returns would
 * outweigh a large enough penalty among them. A successor learns beside the memory that answers, and in time replaces
 * it.
 */
final class RecentMemory<S> implements Memory<S> {
    private final Supplier<Memory<S>> empty;
    private final ActionTotals noActions = new ActionTotals();
    private Memory<S> current;
    private @Nullable Memory<S> successor;

    RecentMemory(Supplier<Memory<S>> empty) {
        this.empty = empty;
        this.current = empty.get();
    }

    /** Forgets all that was recorded before the previous call. */
    void renew() {
        if (successor != null) {
            current = successor;
        }
        successor = empty.get();
    }

    @Override
    public void estimate(S state, int scope, ActionTotals estimate) {
        current.estimate(state, scope, estimate);
        if (successor != null) {
            successor.estimate(state, scope, noActions);
        }
    }

    @Override
    public void mark(int step, int action) {
        current.mark(step, action);
        if (successor != null) {
            successor.mark(step, action);
        }
    }

    @Override
    public void record(int step, int action, double value) {
        current.record(step, action, value);
        if (successor != null) {
            successor.record(step, action, value);
        }
    }

    @Override
    public int size() {
        return current.size();
    }

    @Override
    public Optional<Box> region() {
        return current.region();
    }
}
