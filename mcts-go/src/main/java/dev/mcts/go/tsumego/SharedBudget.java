package dev.mcts.go.tsumego;

import dev.mcts.api.Budget;
import dev.mcts.proofnumber.SearchStats;
import java.time.Duration;

/** One budget, shared by several searches in a row. */
final class SharedBudget {
    private final Budget budget;
    private final long start = System.nanoTime();
    private long expansions;

    SharedBudget(Budget budget) {
        this.budget = budget;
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
    }

    long expansions() {
        return expansions;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
