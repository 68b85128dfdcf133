package dev.mcts.api.internal;

import dev.mcts.api.ModelException;
import dev.mcts.api.MutableStates;

/** Copies states that change in place. */
public final class Copies {
    private Copies() {}

    /** Returns a copy that is safe to change, or throws a {@link ModelException}. */
    @SuppressWarnings("ReferenceEquality") // A copy may well equal its original.
    public static <S> S of(MutableStates<S> problem, S state) {
        S copy = problem.copy(state);
        if (copy == null || copy == state) {
            throw ModelException.of("copy", copy == null ? "returned null." : "returned its argument.", state);
        }
        return copy;
    }
}
