package dev.mcts.core.internal.run;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A call in progress. It gives way only if it has been cancelled, and is about to return anyway. */
final class BlockingTurn implements Turn {
    /** How long a cancel may take to show: a problem that was woken by an interrupt has cleared the flag for a moment. */
    private static final long GRACE_MILLIS = 100;

    private final Thread thread = Thread.currentThread();
    private volatile @Nullable BudgetMeter meter;
    private boolean isOver;
    private boolean wasCancelled;

    void watch(BudgetMeter meter) {
        this.meter = meter;
    }

    synchronized void end(boolean hasFailed) {
        wasCancelled = hasFailed || isCancelled();
        isOver = true;
        notifyAll();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Threads have no other equality.
    public synchronized boolean giveWay() {
        if (isOver || thread == Thread.currentThread()) {
            return isOver;
        }
        long start = System.nanoTime();
        boolean interrupted = false;
        boolean isEnding = isCancelled();
        while (!isOver && (isEnding || System.nanoTime() - start < TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS))) {
            try {
                wait(GRACE_MILLIS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
            isEnding |= isOver ? wasCancelled : isCancelled();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return isEnding;
    }

    private boolean isCancelled() {
        BudgetMeter watched = meter;
        return thread.isInterrupted() || (watched != null && watched.isCancelled());
    }
}
