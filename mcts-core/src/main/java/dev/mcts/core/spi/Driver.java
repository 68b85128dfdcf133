package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Turns any {@link Search} into a planner: it admits one caller, meters the budget and reports progress. */
final class Driver<S, A> implements Planner<S, A> {
    private final Search<S, A> search;
    private final Simulator<S, A> simulator;
    private final long seed;
    private final LongSupplier ticker;
    private final AtomicBoolean busy = new AtomicBoolean();

    Driver(Search<S, A> search, Simulator<S, A> simulator, long seed, LongSupplier ticker) {
        this.search = search;
        this.simulator = simulator;
        this.seed = seed;
        this.ticker = ticker;
    }

    @Override
    public Decision<A> search(S state, Budget budget) {
        return search(state, budget, Budget.UNLIMITED, decision -> {});
    }

    @Override
    public Decision<A> search(S state, Budget budget, Duration interval, Consumer<? super Decision<A>> progress) {
        if (requireNonNull(interval, "interval").isNegative() || interval.isZero()) {
            throw new IllegalArgumentException("interval must be positive, but was " + interval);
        }
        return search(state, budget, Budget.time(interval).maxNanos(), requireNonNull(progress, "progress"));
    }

    private Decision<A> search(S state, Budget budget, long interval, Consumer<? super Decision<A>> progress) {
        requireNonNull(state, "state");
        requireNonNull(budget, "budget");
        enter();
        try {
            if (simulator.isTerminal(state)) {
                throw new IllegalArgumentException("state must be live, but is terminal: " + state);
            }
            Meter meter = new Meter(budget, ticker, interval);
            Allowance allowance = new Allowance(meter, budget.maxSimulations(), true);
            search.start(state, allowance);
            while (true) {
                search.run(allowance);
                allowance.release();
                Decision<A> decision = search.decide()
                        .simulations(meter.simulations())
                        .seed(seed)
                        .stopReason(meter.status())
                        .build();
                if (decision.stopReason() != StopReason.RUNNING) {
                    return decision;
                }
                progress.accept(decision);
                meter.resume();
            }
        } finally {
            busy.set(false);
        }
    }

    @Override
    public void reset() {
        enter();
        try {
            search.reset();
        } finally {
            busy.set(false);
        }
    }

    private void enter() {
        if (!busy.compareAndSet(false, true)) {
            throw new IllegalStateException(
                    "this planner is already searching, and serves one caller at a time: build one for each thread");
        }
    }
}
