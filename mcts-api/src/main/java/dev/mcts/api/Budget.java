package dev.mcts.api;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * When a search ends: after a number of simulations, after a time, on a condition, or at the first of several. A
 * budget is immutable and can be used again; each search gets the whole of it.
 *
 * <pre>{@code
 * Budget.simulations(100_000).or(Budget.time(Duration.ofSeconds(1))).or(Budget.until(cancelled::get))
 * }</pre>
 */
public final class Budget {
    /** What {@link #maxSimulations()} and {@link #maxNanos()} return where there is no limit. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final long maxSimulations;
    private final long maxNanos;
    private final @Nullable BooleanSupplier condition;

    private Budget(long maxSimulations, long maxNanos, @Nullable BooleanSupplier condition) {
        this.maxSimulations = maxSimulations;
        this.maxNanos = maxNanos;
        this.condition = condition;
    }

    /**
     * Returns a budget of exactly this many simulations, or fewer if the search proves its answer first.
     *
     * @throws IllegalArgumentException if {@code count} is negative
     */
    public static Budget simulations(long count) {
        if (count < 0) {
            throw new IllegalArgumentException("simulations must be at least 0, but was " + count);
        }
        return new Budget(count, UNLIMITED, null);
    }

    /**
     * Returns a budget of elapsed time. A simulation that has begun is finished. Zero allows no simulation, and any
     * longer time at least one. More than 292 years counts as no limit.
     *
     * @throws IllegalArgumentException if {@code time} is negative
     */
    public static Budget time(Duration time) {
        if (requireNonNull(time, "time").isNegative()) {
            throw new IllegalArgumentException("time must be at least 0, but was " + time);
        }
        return new Budget(
                UNLIMITED, time.compareTo(Duration.ofNanos(UNLIMITED)) < 0 ? time.toNanos() : UNLIMITED, null);
    }

    /**
     * Returns a budget that ends once {@code condition} is true. Only the thread that called the search asks it,
     * before each of its own simulations, so it should be cheap.
     */
    public static Budget until(BooleanSupplier condition) {
        return new Budget(UNLIMITED, UNLIMITED, requireNonNull(condition, "condition"));
    }

    /** Returns a budget that ends as soon as this one or the other does. */
    public Budget or(Budget other) {
        BooleanSupplier either = condition == null ? other.condition : () -> conditionHolds() || other.conditionHolds();
        return new Budget(Math.min(maxSimulations, other.maxSimulations), Math.min(maxNanos, other.maxNanos), either);
    }

    /** Returns the limit on simulations, or {@link #UNLIMITED}. */
    public long maxSimulations() {
        return maxSimulations;
    }

    /** Returns the limit on time in nanoseconds, or {@link #UNLIMITED}. */
    public long maxNanos() {
        return maxNanos;
    }

    /** Asks the caller's condition whether to stop now; false if there is none. */
    public boolean conditionHolds() {
        return condition != null && condition.getAsBoolean();
    }

    @Override
    public String toString() {
        List<String> limits = new ArrayList<>();
        if (maxSimulations != UNLIMITED) {
            limits.add(maxSimulations + " simulations");
        }
        if (maxNanos != UNLIMITED) {
            limits.add(Duration.ofNanos(maxNanos).toString());
        }
        if (condition != null) {
            limits.add("a condition");
        }
        return "Budget[" + (limits.isEmpty() ? "unlimited" : String.join(" or ", limits)) + "]";
    }
}
