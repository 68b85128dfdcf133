package dev.mcts.core;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs numbered jobs on threads of its own. The first failure interrupts the rest, and no thread outlives the call. */
final class ParallelJobs {
    private final long count;
    private final LongConsumer job;
    private final List<Thread> threads = new ArrayList<>();
    private final AtomicLong next = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    private ParallelJobs(long count, LongConsumer job) {
        this.count = count;
        this.job = job;
    }

    static void run(long count, int threads, LongConsumer job) {
        new ParallelJobs(count, job).runOn((int) Math.min(threads, count));
    }

    private void runOn(int threadCount) {
        for (int index = 0; index < threadCount; index++) {
            threads.add(new Thread(this::work, "mcts-episodes-" + index));
        }
        try {
            threads.forEach(Thread::start);
        } catch (OutOfMemoryError noMoreThreads) {
            fail(noMoreThreads);
        }
        awaitThreads();
        Throwable thrown = failure.get();
        if (thrown instanceof RuntimeException unchecked) {
            throw unchecked;
        } else if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw new IllegalStateException(thrown);
        }
    }

    private void work() {
        try {
            for (long index; failure.get() == null && (index = next.getAndIncrement()) < count; ) {
                job.accept(index);
            }
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    private void awaitThreads() {
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                    fail(new CancellationException("interrupted before every episode was played"));
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void fail(Throwable thrown) {
        if (failure.compareAndSet(null, thrown)) {
            threads.forEach(Thread::interrupt);
        }
    }
}
