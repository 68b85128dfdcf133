package dev.mcts.core.internal.remote;

import dev.mcts.core.spi.Priors;
import java.util.List;

/** The priors of a leaf search: those that a worker has sent for the state being expanded, or else the planner's own. */
final class SentPriors<S, A> implements Priors<S, A> {
    private final Priors<S, A> own;
    private PriorTable sent = PriorTable.NONE;

    SentPriors(Priors<S, A> own) {
        this.own = own;
    }

    /** Runs a step in which no state is expanded but the one that the table describes. */
    void offer(PriorTable table, Runnable step) {
        sent = table;
        try {
            step.run();
        } finally {
            sent = PriorTable.NONE;
        }
    }

    @Override
    public void describe(S state, List<A> actions, Sink sink) {
        // A node that widens starts with fewer actions than were described.
        if (sent.actions() == actions.size()) {
            sent.copyTo(sink);
        } else {
            own.describe(state, actions, sink);
        }
    }
}
