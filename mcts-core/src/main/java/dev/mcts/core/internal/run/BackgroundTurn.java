package dev.mcts.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.BackgroundSearch;
import dev.mcts.api.Decision;
import dev.mcts.api.StopReason;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A search in the background, as a row of short slices. Each ends with a decision, and then goes to the back of the
 * executor's queue, so any number of searches share a few threads fairly.
 *
 * <p>Between slices the search belongs to no thread, and any may claim it. That is why no caller waits for the executor:
 * one that needs the answer claims the search and finishes it, and the task in the queue later finds nothing to do.
 */
@SuppressWarnings("ReferenceEquality") // Threads have no other equality.
final class BackgroundTurn<A> implements BackgroundSearch<A>, Turn {
    private final BudgetMeter meter;
    private final Supplier<Decision<A>> slices;
    private final boolean isPondering;
    private final SliceLength length = new SliceLength();

    private volatile @Nullable Decision<A> latest;
    private volatile @Nullable Throwable failure;
    private volatile boolean isFailureKnown;
    private volatile boolean isDone;
    private volatile boolean wasRefused;

    private @Nullable Thread runner;
    private boolean hasInterruptedRunner;

    BackgroundTurn(BudgetMeter meter, Supplier<Decision<A>> slices, boolean isPondering) {
        this.meter = meter;
        this.slices = slices;
        this.isPondering = isPondering;
    }

    /** Hands the search to another thread. One of its own is a daemon, so that pondering keeps no program alive. */
    void launch() {
        if (meter.executor() != null) {
            offer();
            return;
        }
        Thread thread = new Thread(this::runToEnd, "mcts-background");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public Optional<Decision<A>> best() {
        keepUp();
        throwFailure();
        return Optional.ofNullable(latest);
    }

    @Override
    public boolean isDone() {
        keepUp();
        return isDone;
    }

    @Override
    public Decision<A> await() {
        finish();
        return best().orElseThrow(AssertionError::new);
    }

    @Override
    public Decision<A> stop() {
        refuseRunner();
        meter.stop(StopReason.STOPPED);
        return await();
    }

    @Override
    public boolean giveWay() {
        if (isDone || isRunner()) {
            return isDone;
        }
        if (isPondering) {
            meter.stop(StopReason.STOPPED);
        }
        if (meter.isStopped() || meter.isOverdue()) {
            finish();
        }
        return isDone;
    }

    @Override
    public void reportFailure() {
        if (isPondering && !isFailureKnown) {
            throwFailure();
        }
    }

    /** Does what the executor should have done by now. */
    private void keepUp() {
        if (!isDone && (meter.isOverdue() || (wasRefused && !offer())) && claim()) {
            runSlice();
            release();
        }
    }

    private void finish() {
        refuseRunner();
        boolean interrupted = false;
        while (!isDone) {
            runToEnd();
            try {
                awaitRelease();
            } catch (InterruptedException e) {
                interrupted = true;
                meter.stop(StopReason.INTERRUPTED);
                interruptRunner();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void runToEnd() {
        if (claim()) {
            while (!isDone) {
                runSlice();
            }
            release();
        }
    }

    /** Runs a slice on the executor's thread, and more for as long as the executor refuses the next. */
    private void runOnExecutor() {
        while (claim()) {
            runSlice();
            release();
            if (!isDone && ForkJoinTask.inForkJoinPool()) {
                // Such a pool runs what its own thread offers before anything that waits, so another thread offers.
                CompletableFuture.delayedExecutor(0, TimeUnit.NANOSECONDS, Runnable::run)
                        .execute(this::offer);
                return;
            } else if (isDone || offer()) {
                return;
            }
        }
    }

    /** Returns whether the executor has taken the next slice. */
    private boolean offer() {
        // Set first, since the slice may be over and the next refused before this call returns.
        wasRefused = false;
        boolean isTaken = new Fork(this::runOnExecutor).offerTo(requireNonNull(meter.executor()));
        if (!isTaken) {
            wasRefused = true;
        }
        return isTaken;
    }

    private void runSlice() {
        try {
            meter.resume(length.begin(meter.elapsed()));
            Decision<A> decision = slices.get();
            length.end(meter.elapsed());
            latest = decision;
            isDone = decision.stopReason() != StopReason.RUNNING;
        } catch (Throwable thrown) {
            failure = thrown;
            isDone = true;
        }
    }

    private void throwFailure() {
        Throwable thrown = failure;
        if (thrown != null) {
            isFailureKnown = true;
            throw ParallelRun.rethrow(thrown);
        }
    }

    private void refuseRunner() {
        if (isRunner()) {
            throw new IllegalStateException("a search cannot wait for itself: end it by Budget.until");
        }
    }

    private synchronized boolean isRunner() {
        return runner == Thread.currentThread();
    }

    private synchronized boolean claim() {
        if (isDone || runner != null) {
            return false;
        }
        runner = Thread.currentThread();
        return true;
    }

    /** Our interrupt must not reach the next task of a pooled thread. */
    private synchronized void release() {
        runner = null;
        if (hasInterruptedRunner) {
            hasInterruptedRunner = false;
            Thread.interrupted();
        }
        notifyAll();
    }

    private synchronized void awaitRelease() throws InterruptedException {
        while (runner != null) {
            wait();
        }
    }

    private synchronized void interruptRunner() {
        if (runner != null) {
            hasInterruptedRunner = true;
            runner.interrupt();
        }
    }
}
