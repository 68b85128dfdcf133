package dev.mcts.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.api.internal.Checks;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The only {@link Planner}: it admits one caller, meters the budget and reports progress.
 *
 * @param <R> what the caller searches from, which need not be a state
 */
public abstract class Driver<R, A> implements Planner<R, A> {
    private final long seed;
    private final LongSupplier ticker;
    private final @Nullable Executor executor;
    private final AtomicBoolean busy = new AtomicBoolean();

    protected Driver(long seed, LongSupplier ticker, @Nullable Executor executor) {
        this.executor = executor;
        this.seed = seed;
        this.ticker = ticker;
    }

    /** Starts a search, and returns what simulates until the meter halts and then gives the answer so far. */
    protected abstract Supplier<Decision.Builder<A>> start(R root, BudgetMeter meter);

    protected abstract void forget();

    @Override
    public final Decision<A> search(R root, Budget budget) {
        return search(root, budget, Budget.UNLIMITED, decision -> {});
    }

    @Override
    public final Decision<A> search(R root, Budget budget, Duration interval, Consumer<? super Decision<A>> progress) {
        Checks.require(
                requireNonNull(interval, "interval").compareTo(Duration.ZERO) > 0, "interval", "positive", interval);
        return search(root, budget, Budget.time(interval).maxNanos(), requireNonNull(progress, "progress"));
    }

    private Decision<A> search(R root, Budget budget, long interval, Consumer<? super Decision<A>> progress) {
        requireNonNull(root, "state");
        requireNonNull(budget, "budget");
        enter();
        try {
            BudgetMeter meter = new BudgetMeter(budget, ticker, executor, interval);
            Supplier<Decision.Builder<A>> search = start(root, meter);
            while (true) {
                Decision<A> decision = search.get()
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
    public final void reset() {
        enter();
        try {
            forget();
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
