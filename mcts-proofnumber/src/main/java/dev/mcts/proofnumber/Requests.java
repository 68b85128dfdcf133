package dev.mcts.proofnumber;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** What every call to a solver goes through: one caller at a time, a check of the states, and a fresh tracker. */
final class Requests<S> {
    private final Graph<S, ?> graph;
    private final AtomicBoolean busy = new AtomicBoolean();

    Requests(Graph<S, ?> graph) {
        this.graph = graph;
    }

    <T> T serve(S state, Budget budget, Function<BudgetTracker, T> request) {
        requireNonNull(state, "state");
        BudgetTracker tracker = new BudgetTracker(requireNonNull(budget, "budget"), graph.table());
        if (!busy.compareAndSet(false, true)) {
            throw new IllegalStateException("This solver is already searching.\nBuild one for each thread.");
        }
        try {
            graph.table().requireNoCollision();
            graph.requireValueStates(state);
            return request.apply(tracker);
        } finally {
            busy.set(false);
        }
    }
}
