package dev.mcts.examples.programs.experiment;

import dev.mcts.api.Budget;
import java.util.Locale;

/** What becomes of a planner's experience from one step of an episode to the next. */
enum Reuse {
    KEPT,
    DROPPED,
    /** One search at the start has to last: every later action comes from memory. */
    ROOT_ONLY;

    boolean reuse() {
        return this != DROPPED;
    }

    Budget afterFirstStep(Budget budget) {
        return this == ROOT_ONLY ? Budget.simulations(0) : budget;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
