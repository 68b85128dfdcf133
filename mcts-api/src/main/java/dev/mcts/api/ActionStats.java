package dev.mcts.api;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a search knows about one action of the state it was asked about. Immutable, and compared by value.
 *
 * @param <A> the action
 */
public final class ActionStats<A> {
    private final A action;
    private final long visits;
    private final double value;
    private final boolean proven;

    private ActionStats(A action, long visits, double value, boolean proven) {
        if (visits < 0) {
            throw new IllegalArgumentException("visits must be at least 0, but was " + visits);
        }
        this.action = requireNonNull(action, "action");
        this.visits = visits;
        this.value = value;
        this.proven = proven;
    }

    /**
     * Returns statistics with an estimated value, which is NaN if nothing is known.
     *
     * @throws IllegalArgumentException if {@code visits} is negative
     */
    public static <A> ActionStats<A> of(A action, long visits, double value) {
        return new ActionStats<>(action, visits, value, false);
    }

    /**
     * Returns statistics with an exact value.
     *
     * @throws IllegalArgumentException if {@code visits} is negative
     */
    public static <A> ActionStats<A> proven(A action, long visits, double value) {
        return new ActionStats<>(action, visits, value, true);
    }

    /** Returns the action. */
    public A action() {
        return action;
    }

    /** Returns how many simulations began with this action. In a reused tree that includes earlier searches. */
    public long visits() {
        return visits;
    }

    /** Returns the expected return for the player to move, in the problem's units, or NaN if the action is untried. */
    public double value() {
        return value;
    }

    /** Returns whether the value is the exact result of best play. */
    public boolean isProven() {
        return proven;
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof ActionStats<?> that
                && action.equals(that.action)
                && visits == that.visits
                && Double.compare(value, that.value) == 0
                && proven == that.proven;
    }

    @Override
    public int hashCode() {
        return Objects.hash(action, visits, value, proven);
    }

    @Override
    public String toString() {
        return action + ": " + visits + " visits, " + (proven ? "proven value " : "value ") + value;
    }
}
