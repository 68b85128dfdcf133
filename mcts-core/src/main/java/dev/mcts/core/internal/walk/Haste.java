package dev.mcts.core.internal.walk;

import dev.mcts.api.Budget;
import dev.mcts.api.StopReason;
import dev.mcts.core.spi.Allowance;
import java.util.function.BooleanSupplier;

/**
 * Says when work between simulations has to give way. Each method starts a job, and returns whether its time is up.
 * Without a time limit that is only when the search is stopped, so the clock decides nothing.
 */
public final class Haste {
    private static final double FINDING_SHARE = 0.25;
    private static final double GARBAGE_SHARE = 0.2;
    private static final double RECYCLING_SHARE = 0.3;

    private final Allowance allowance;
    private final long limit;

    public Haste(Allowance allowance) {
        this.allowance = allowance;
        limit = allowance.budget().maxNanos();
    }

    /** For finding the new root. */
    BooleanSupplier forFinding() {
        return keepingMemory(FINDING_SHARE);
    }

    /** For dropping what the root no longer reaches. */
    public BooleanSupplier forGarbage() {
        return forShare(GARBAGE_SHARE);
    }

    /** For making room, where simulations have to follow. */
    BooleanSupplier forRecycling() {
        return keepingMemory(RECYCLING_SHARE);
    }

    /** For work that can go on in the next search. It takes the rest of this one, even if that has not simulated. */
    BooleanSupplier forSlice() {
        return () -> {
            if (allowance.elapsedNanos() >= limit) {
                allowance.stop(StopReason.TIME);
            }
            return allowance.tryBegin(0) == 0 && allowance.isHalted();
        };
    }

    boolean isEarlyInTimeLimit() {
        return limit != Budget.UNLIMITED && allowance.elapsedNanos() < limit / 2;
    }

    /** To cut such work short loses what was learned, which is all that a budget of zero can answer from. */
    private BooleanSupplier keepingMemory(double share) {
        return allowance.remaining() == 0 ? () -> false : forShare(share);
    }

    /** Gives a share of the time that is left. */
    private BooleanSupplier forShare(double share) {
        long now = allowance.elapsedNanos();
        return new Until(allowance, (double) now + share * (double) (limit - now));
    }

    /** No lambda, since linking one takes milliseconds, and the first move would pay for that. */
    private record Until(Allowance allowance, double end) implements BooleanSupplier {
        @Override
        public boolean getAsBoolean() {
            return (double) allowance.elapsedNanos() >= end || allowance.isOver();
        }
    }
}
