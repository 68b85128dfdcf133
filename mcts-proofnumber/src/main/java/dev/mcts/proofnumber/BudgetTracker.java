package dev.mcts.proofnumber;

import dev.mcts.api.Budget;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Counts the work of one request against its budget. Once a limit is reached, nothing more is allowed. */
final class BudgetTracker {
    private final Budget budget;
    private final TranspositionTable<?> table;
    private final long start = System.nanoTime();
    private final long evictionsAtStart;
    private long calls;
    private int deepest;
    private @Nullable Limit limit;

    BudgetTracker(Budget budget, TranspositionTable<?> table) {
        this.budget = budget;
        this.table = table;
        this.evictionsAtStart = table.evictions();
    }

    /** Counts a call at a depth, if the budget allows one more. */
    boolean allowsCall(int depth) {
        if (limit == null) {
            limit = reachedLimit();
        }
        if (limit != null) {
            return false;
        }
        calls++;
        deepest = Math.max(deepest, depth);
        return true;
    }

    void stop(Limit reached) {
        limit = reached;
    }

    boolean isStopped() {
        return limit != null;
    }

    long calls() {
        return calls;
    }

    SearchStats stats() {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        return new SearchStats(calls, table.size(), table.evictions() - evictionsAtStart, deepest, elapsed, limit);
    }

    private @Nullable Limit reachedLimit() {
        if (calls >= budget.maxSimulations()) {
            return Limit.SIMULATIONS;
        }
        if (budget.maxNanos() != Budget.UNLIMITED && isOutOfTime()) {
            return Limit.TIME;
        }
        if (Thread.currentThread().isInterrupted()) {
            return Limit.INTERRUPTED;
        }
        return budget.conditionHolds() ? Limit.CONDITION : null;
    }

    private boolean isOutOfTime() {
        return calls == 0 ? budget.maxNanos() == 0 : System.nanoTime() - start >= budget.maxNanos();
    }
}
