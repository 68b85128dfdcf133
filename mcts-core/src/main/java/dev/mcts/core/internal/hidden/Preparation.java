package dev.mcts.core.internal.hidden;

import dev.mcts.core.spi.Allowance;

/** Limits what a planner does to get to know its problem, outside the count of simulations. */
final class Preparation {
    private Preparation() {}

    /** Returns whether the search will simulate, and has half of its time left. */
    static boolean mayGoOn(Allowance allowance) {
        return allowance.remaining() > 0
                && allowance.elapsedNanos() <= allowance.budget().maxNanos() / 2
                && !Thread.currentThread().isInterrupted();
    }
}
