package dev.mcts.proofnumber;

import java.util.Optional;

/**
 * The answer of an {@link AndOrSolver}.
 *
 * @param <A> the action
 */
public final class Verdict<A> {
    private final long entry;
    private final Optional<A> action;
    private final SearchStats stats;

    Verdict(long entry, Optional<A> action, SearchStats stats) {
        this.entry = entry;
        this.action = action;
        this.stats = stats;
    }

    /** Returns the result, or {@code OPEN} if the search reached a {@linkplain SearchStats#limit() limit} first. */
    public Status status() {
        return Entry.status(entry);
    }

    /** Returns a winning action, if the side to move wins and the problem's own {@code status} did not say so. */
    public Optional<A> action() {
        return action;
    }

    /** Returns the work thought to remain for a proof: 0 if proven, and {@code Long.MAX_VALUE} if disproven. */
    public long proofNumber() {
        return status() == Status.DISPROVEN ? Long.MAX_VALUE : Entry.proof(entry);
    }

    /** Returns the work thought to remain for a disproof: 0 if disproven, and {@code Long.MAX_VALUE} if proven. */
    public long disproofNumber() {
        return status() == Status.PROVEN ? Long.MAX_VALUE : Entry.disproof(entry);
    }

    /** Returns what the search cost. */
    public SearchStats stats() {
        return stats;
    }

    @Override
    public String toString() {
        return status() + action.map(winning -> " by " + winning).orElse("") + " (" + stats + ")";
    }
}
