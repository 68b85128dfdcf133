package dev.mcts.core.internal.match;

import dev.mcts.core.internal.run.ParallelRun;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;

/** Runs numbered jobs on threads of its own. The first failure, or an interrupt of the caller, interrupts them all. */
public final class ParallelJobs extends ParallelRun {
    private ParallelJobs() {
        super("episodes");
    }

    public static void run(long count, int threads, LongConsumer job) {
        ParallelJobs jobs = new ParallelJobs();
        AtomicLong next = new AtomicLong();
        // The caller only waits, so that its own flag says nothing but whether it was interrupted.
        jobs.run((int) Math.min(threads, count) + 1, thread -> {
            for (long index; thread > 0 && !jobs.hasFailed() && (index = next.getAndIncrement()) < count; ) {
                job.accept(index);
            }
        });
    }

    @Override
    protected void onFailure() {
        interruptOthers();
    }

    @Override
    protected void onInterrupt() {
        throw new CancellationException("interrupted before every episode was played");
    }
}
