package dev.mcts.proofnumber;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** What every call to a solver goes through: one caller at a time, a check of the states, and a fresh meter. */
final class Requests<S> {
    private final Graph<S, ?> graph;
    private final AtomicBoolean busy = new AtomicBoolean();

    Requests(Graph<S, ?> graph) {
        this.graph = graph;
    }

    <T> T serve(S state, Budget budget, Function<Meter, T> request) {
        requireNonNull(state, "state");
        Meter meter = new Meter(requireNonNull(budget, "budget"), graph.table());
        if (!busy.compareAndSet(false, true)) {
            throw new IllegalStateException("This solver is already searching.\nBuild one for each thread.");
        }
        try {
            graph.requireValueStates(state);
            return request.apply(meter);
        } finally {
            busy.set(false);
        }
    }
}
