package dev.mcts.proofnumber;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one request to a solver cost. */
public final class SearchStats {
    private final long expansions;
    private final long tableEntries;
    private final long evictions;
    private final int depth;
    private final Duration elapsed;
    private final @Nullable Limit limit;

    SearchStats(
            long expansions, long tableEntries, long evictions, int depth, Duration elapsed, @Nullable Limit limit) {
        this.expansions = expansions;
        this.tableEntries = tableEntries;
        this.evictions = evictions;
        this.depth = depth;
        this.elapsed = elapsed;
        this.limit = limit;
    }

    /** Returns how often a state was expanded, repeats included. This is what {@code Budget.simulations} limits. */
    public long expansions() {
        return expansions;
    }

    /** Returns how many states the table held at the end, those of earlier requests included. */
    public long tableEntries() {
        return tableEntries;
    }

    /** Returns how many entries made way for others. If it nears {@link #expansions()}, a larger table will help. */
    public long evictions() {
        return evictions;
    }

    /** Returns the greatest number of actions from the root to an expanded state. */
    public int depth() {
        return depth;
    }

    /** Returns the time taken. */
    public Duration elapsed() {
        return elapsed;
    }

    /** Returns the limit that ended the search, if one did. */
    public Optional<Limit> limit() {
        return Optional.ofNullable(limit);
    }

    @Override
    public String toString() {
        return expansions + " expansions in " + elapsed.toMillis() + " ms"
                + (limit == null ? "" : ", stopped by " + limit);
    }
}
