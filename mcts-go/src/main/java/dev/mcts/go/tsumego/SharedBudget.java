package dev.mcts.go.tsumego;

import dev.mcts.api.Budget;
import dev.mcts.proofnumber.SearchStats;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One budget, shared by several searches in a row. */
final class SharedBudget {
    private final Budget budget;
    private final long start = System.nanoTime();
    private final @Nullable SharedBudget whole;
    private long expansions;

    SharedBudget(Budget budget) {
        this(budget, null);
    }

    private SharedBudget(Budget budget, @Nullable SharedBudget whole) {
        this.budget = budget;
        this.whole = whole;
    }

    /** Returns a share of at most so many expansions, which count here too. */
    SharedBudget part(long most) {
        return new SharedBudget(left().or(Budget.simulations(most)), this);
    }

    Budget left() {
        Budget left = Budget.simulations(budget.maxSimulations() - expansions).or(Budget.until(budget::conditionHolds));
        if (budget.maxNanos() == Budget.UNLIMITED) {
            return left;
        }
        return left.or(Budget.time(
                Duration.ofNanos(Math.max(0, budget.maxNanos() - elapsed().toNanos()))));
    }

    void charge(SearchStats stats) {
        expansions += stats.expansions();
        if (whole != null) {
            whole.charge(stats);
        }
    }

    long expansions() {
        return expansions;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
