package dev.mcts.core.internal.schedule;

import dev.mcts.core.internal.run.ParallelRun;
import dev.mcts.core.internal.walk.RootedTree;
import dev.mcts.core.internal.walk.Walker;
import dev.mcts.core.spi.Allowance;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Picks how threads share a search as it goes. They descend anywhere until the tree is large enough for leases. Where
 * simulations are quick the caller gets that far alone, and does all of a short search, since a thread takes long to start.
 */
public final class AdaptiveThreads implements Schedule {
    private static final long QUICK_NANOS = 5_000;
    private static final int SIMULATIONS_PER_LOOK = 16;
    private static final int MIDDLE = 16;

    private final RootedTree<?, ?> rooted;
    private final List<? extends Walker<?, ?>> walkers;
    private final Schedule alone;
    private final Schedule anywhere;
    private final @Nullable Schedule leasing;
    private final int threads;
    /** What a simulation took in the last run. */
    private double nanosEach = Double.POSITIVE_INFINITY;
    /** In its middle, on a cache line of their own, the simulations that the caller's thread has begun in this run. */
    private final long[] begun = new long[2 * MIDDLE + 1];

    /** Takes each thread's schedule of either kind, the caller's first. Not every search has the second kind. */
    public AdaptiveThreads(
            RootedTree<?, ?> rooted,
            List<? extends Walker<?, ?>> walkers,
            List<Schedule> anywhere,
            List<Leasing<?, ?>> leasing) {
        this.rooted = rooted;
        this.walkers = walkers;
        this.anywhere = new SharedTree(anywhere);
        this.leasing = leasing.isEmpty() ? null : new SharedTree(leasing);
        alone = leasing.isEmpty() ? anywhere.get(0) : leasing.get(0).alone();
        threads = anywhere.size();
    }

    @Override
    public void openRoot() {
        anywhere.openRoot();
    }

    @Override
    public void run(Allowance allowance, Consumer<Allowance> watch) {
        long start = allowance.elapsedNanos();
        begun[MIDDLE] = 0;
        boolean isShort = allowance.budget().maxNanos() < ParallelRun.SHORT_SEARCH_NANOS
                || (double) allowance.remaining() * nanosEach < ParallelRun.SHORT_SEARCH_NANOS;
        BooleanSupplier wantsOthers = () -> !isShort && (leasing == null || canLease());
        boolean goesOn = nanosEach > QUICK_NANOS
                || start >= ParallelRun.SHORT_SEARCH_NANOS
                || wantsOthers.getAsBoolean()
                || runUntil(alone, allowance, watch, () -> wantsOthers.getAsBoolean() || isLate(allowance));
        if (goesOn && !canLease()) {
            goesOn = runUntil(anywhere, allowance, watch, this::canLease);
        }
        if (goesOn && leasing != null) {
            runUntil(leasing, allowance, watch, () -> false);
        }
        if (begun[MIDDLE] > 0) {
            nanosEach = (double) (allowance.elapsedNanos() - start) / (double) begun[MIDDLE];
        }
    }

    /** Returns whether the schedule has ended for no other reason than the condition. */
    private boolean runUntil(
            Schedule schedule, Allowance allowance, Consumer<Allowance> watch, BooleanSupplier isDone) {
        // A stem may lead into what another thread now leases.
        walkers.forEach(Walker::forgetSlots);
        try {
            schedule.run(allowance, own -> {
                watch.accept(own);
                if (isDone.getAsBoolean()) {
                    rooted.setPaused(true);
                }
                begun[MIDDLE]++;
            });
            return rooted.isPaused() && allowance.remaining() > 0;
        } finally {
            rooted.setPaused(false);
        }
    }

    private boolean isLate(Allowance allowance) {
        return (begun[MIDDLE] < SIMULATIONS_PER_LOOK || begun[MIDDLE] % SIMULATIONS_PER_LOOK == 0)
                && allowance.elapsedNanos() >= ParallelRun.SHORT_SEARCH_NANOS;
    }

    private boolean canLease() {
        return leasing != null && rooted.rootVisits() >= Leasing.leastVisits(threads);
    }
}
