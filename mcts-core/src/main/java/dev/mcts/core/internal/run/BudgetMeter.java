package dev.mcts.core.internal.run;

import dev.mcts.api.Budget;
import dev.mcts.api.StopReason;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What all threads of one search share about its budget: the clock, the count, and whether to halt. */
public final class BudgetMeter {
    private final Budget budget;
    private final LongSupplier ticker;
    private final @Nullable Executor executor;
    private final long start;
    private final AtomicLong simulations = new AtomicLong();

    private Thread caller = Thread.currentThread();
    private long pauseInterval;
    private long pausedAt;
    private volatile boolean halted;
    private volatile @Nullable StopReason reason;

    public BudgetMeter(Budget budget, LongSupplier ticker, @Nullable Executor executor, long pauseInterval) {
        this.executor = executor;
        this.budget = budget;
        this.ticker = ticker;
        this.pauseInterval = pauseInterval;
        start = ticker.getAsLong();
        if (budget.maxSimulations() == 0) {
            stop(StopReason.SIMULATIONS);
        } else if (budget.maxNanos() == 0) {
            stop(StopReason.TIME);
        }
    }

    public Budget budget() {
        return budget;
    }

    /** Returns where the search's other threads come from, or null for new ones. */
    @Nullable
    Executor executor() {
        return executor;
    }

    public long elapsed() {
        return ticker.getAsLong() - start;
    }

    /** Returns the simulations handed out, which is exact once every allowance has released its spare ones. */
    public long simulations() {
        return simulations.get();
    }

    public void count(long change) {
        simulations.addAndGet(change);
    }

    public boolean isHalted() {
        return halted;
    }

    public boolean isStopped() {
        return reason != null;
    }

    boolean isCancelled() {
        return reason == StopReason.INTERRUPTED || reason == StopReason.CONDITION;
    }

    boolean isOverdue() {
        return budget.maxNanos() != Budget.UNLIMITED && elapsed() >= budget.maxNanos();
    }

    /** Halts if this thread is interrupted, or if it is the caller's and the budget's condition holds. */
    @SuppressWarnings("ReferenceEquality") // Threads have no other equality.
    public boolean wantsOut() {
        Thread current = Thread.currentThread();
        if (current.isInterrupted()) {
            stop(StopReason.INTERRUPTED);
            return true;
        }
        if (current == caller && budget.conditionHolds()) {
            stop(StopReason.CONDITION);
            return true;
        }
        return false;
    }

    /** Halts if the time is up, if the caller is interrupted, or if a progress report is due and {@code mayPause}. */
    public boolean clockSaysHalt(long elapsed, boolean mayPause) {
        if (elapsed >= budget.maxNanos() && simulations() > 0) {
            stop(StopReason.TIME);
        } else if (caller.isInterrupted()) {
            stop(StopReason.INTERRUPTED);
        } else if (mayPause && elapsed - pausedAt >= pauseInterval) {
            halt();
        }
        return halted;
    }

    public void halt() {
        halted = true;
    }

    public synchronized void stop(StopReason why) {
        if (reason == null) {
            reason = why;
        }
        halted = true;
    }

    /** Returns why the search is over, or {@code RUNNING} if it has only paused. No thread may be searching. */
    public StopReason status() {
        StopReason stopped = reason;
        if (stopped == StopReason.SOLVED) {
            return stopped;
        } else if (simulations() == budget.maxSimulations()) {
            return StopReason.SIMULATIONS;
        } else if (stopped != null) {
            return stopped;
        }
        return halted ? StopReason.RUNNING : StopReason.DECIDED;
    }

    /** Goes on, with this thread as the caller, until the next pause is due. A stop that has come meanwhile holds. */
    synchronized void resume(long interval) {
        caller = Thread.currentThread();
        pauseInterval = interval;
        pausedAt = elapsed();
        halted = reason != null;
    }
}
