package dev.mcts.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.BackgroundSearch;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.api.internal.Checks;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The only {@link Planner}: it admits one caller, meters the budget, and reports progress or runs in the background.
 *
 * @param <R> what the caller searches from, which need not be a state
 */
public abstract class Driver<R, A> implements Planner<R, A> {
    private final long seed;
    private final LongSupplier ticker;
    private final @Nullable Executor executor;
    private final AtomicReference<@Nullable Turn> current = new AtomicReference<>();

    protected Driver(long seed, LongSupplier ticker, @Nullable Executor executor) {
        this.executor = executor;
        this.seed = seed;
        this.ticker = ticker;
    }

    /** Checks a root, and returns it or a copy that the caller cannot change. */
    protected abstract R accept(R root);

    /** Starts a search, and returns what simulates until the meter halts and then gives the answer so far. */
    protected abstract Supplier<Decision.Builder<A>> begin(R root, BudgetMeter meter);

    protected abstract void follow(A action);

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
        return inTurn(turn -> {
            BudgetMeter meter = new BudgetMeter(budget, ticker, executor, interval);
            turn.watch(meter);
            Slices slices = new Slices(accept(root), meter);
            Decision<A> decision = slices.get();
            while (decision.stopReason() == StopReason.RUNNING) {
                progress.accept(decision);
                meter.resume(interval);
                decision = slices.get();
            }
            return decision;
        });
    }

    @Override
    public final BackgroundSearch<A> start(R root, Budget budget) {
        return inBackground(root, budget, false);
    }

    @Override
    public final BackgroundSearch<A> ponder(R root, Budget budget) {
        return inBackground(root, budget, true);
    }

    @Override
    public final void played(A action) {
        requireNonNull(action, "action");
        inTurn(turn -> {
            follow(action);
            return this;
        });
    }

    @Override
    public final void reset() {
        inTurn(turn -> {
            forget();
            return this;
        });
    }

    private BackgroundSearch<A> inBackground(R root, Budget budget, boolean isPondering) {
        requireNonNull(root, "state");
        requireNonNull(budget, "budget");
        return inTurn(turn -> {
            BudgetMeter meter = new BudgetMeter(budget, ticker, executor, Budget.UNLIMITED);
            BackgroundTurn<A> background = new BackgroundTurn<>(meter, new Slices(accept(root), meter), isPondering);
            background.launch();
            current.set(background);
            return background;
        });
    }

    private <T> T inTurn(Function<BlockingTurn, T> call) {
        BlockingTurn turn = new BlockingTurn();
        Turn former;
        do {
            former = current.get();
            if (former != null && !former.giveWay()) {
                throw new IllegalStateException("this planner is already searching, and serves one caller at a time: "
                        + "stop that search first, or build a planner for each thread");
            }
        } while (!current.compareAndSet(former, turn));
        boolean hasFailed = true;
        try {
            if (former != null) {
                former.reportFailure();
            }
            T result = call.apply(turn);
            hasFailed = false;
            return result;
        } finally {
            current.compareAndSet(turn, null);
            turn.end(hasFailed);
        }
    }

    /** Each call searches until the meter halts, and gives the decision so far. */
    private final class Slices implements Supplier<Decision<A>> {
        private final R root;
        private final BudgetMeter meter;
        private @Nullable Supplier<Decision.Builder<A>> search;

        Slices(R root, BudgetMeter meter) {
            this.root = root;
            this.meter = meter;
        }

        @Override
        public Decision<A> get() {
            if (search == null) {
                search = begin(root, meter);
            }
            return search.get()
                    .simulations(meter.simulations())
                    .seed(seed)
                    .stopReason(meter.status())
                    .build();
        }
    }
}
