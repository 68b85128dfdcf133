package dev.mcts.continuous.internal.fitted;

import org.apache.commons.rng.UniformRandomProvider;

/** What the parts of one thread's search share, for as long as the memory lasts. */
record Workspace<S, A>(
        FittedSettings<S> settings,
        ValueMemory<S> memory,
        Cursor<S, A> cursor,
        UniformRandomProvider rng,
        Exchange<S> exchange,
        SharedPlans<S> plans) {

    /** Returns whether the cursor may take another step. */
    boolean isLive() {
        return !cursor.isTerminal() && cursor.depth() < settings.horizon();
    }
}
