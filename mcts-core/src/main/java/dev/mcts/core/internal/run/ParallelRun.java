package dev.mcts.core.internal.run;

import dev.mcts.api.StopReason;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one task on several threads, and leaves none of them running whatever happens. The caller never waits for a
 * busy executor: it takes back what has not begun, and runs that itself.
 */
public abstract class ParallelRun {
    /** A search shorter than this gains little from further threads, and loses all when one is slow to start. */
    public static final long SHORT_SEARCH_NANOS = 2_000_000;

    private static final long POLL_MILLIS = 1;
    private static final int MOST_CAUSES = 16;

    private final String name;
    private final @Nullable Executor executor;
    private final List<Fork> forks = new CopyOnWriteArrayList<>();
    private volatile @Nullable Throwable failure;

    /** Prepares a run on new threads. */
    protected ParallelRun(String name) {
        this(name, null);
    }

    private ParallelRun(String name, @Nullable Executor executor) {
        this.name = name;
        this.executor = executor;
    }

    /** Runs a search's task. The first exception halts the others, and the caller watches its condition to the end. */
    public static void search(int threads, BudgetMeter meter, IntConsumer task) {
        // Otherwise the others could spend the whole budget before the caller has looked once.
        if (meter.isHalted() || meter.wantsOut()) {
            return;
        }
        new ParallelRun("search", meter.executor()) {
            @Override
            protected void onFailure() {
                meter.halt();
            }

            @Override
            protected void onInterrupt() {
                meter.stop(StopReason.INTERRUPTED);
                interruptOthers();
            }

            @Override
            protected void whileWaiting() {
                if (!meter.isHalted()) {
                    meter.wantsOut();
                }
            }
        }.run(threads, task);
    }

    /** Runs index 0 on this thread and offers each other index to another, and throws the first exception of any. */
    public final void run(int threads, IntConsumer task) {
        guard(() -> {
            for (int index = 1; index < threads; index++) {
                int own = index;
                Fork fork = new Fork(() -> runElsewhere(task, own));
                forks.add(fork);
                if (executor == null) {
                    fork.startOnNewThread("mcts-" + name + "-" + index);
                } else {
                    fork.offerTo(executor);
                }
            }
            task.accept(0);
        });
        for (int index = 1; index <= forks.size(); index++) {
            int own = index;
            if (forks.get(index - 1).takeBack() && !hasFailed()) {
                guard(() -> task.accept(own));
            }
        }
        awaitForks();
        Throwable thrown = failure;
        if (thrown != null) {
            throw rethrow(thrown);
        }
    }

    /** Tells the other threads to end. It is called once, on the thread that failed first. */
    protected abstract void onFailure();

    /** Reacts to an interrupt of the waiting caller, whose flag is set again afterwards. */
    protected abstract void onInterrupt();

    /** Lets the caller look around every millisecond while it waits. */
    protected void whileWaiting() {}

    protected final boolean hasFailed() {
        return failure != null;
    }

    protected final void interruptOthers() {
        forks.forEach(Fork::interrupt);
    }

    /** A thread that we have interrupted may leave a blocking call by an exception, and that is no failure. */
    private void runElsewhere(IntConsumer task, int index) {
        try {
            task.accept(index);
        } catch (Throwable thrown) {
            if (!forks.get(index - 1).wasInterrupted() || !comesFromInterrupt(thrown)) {
                record(thrown);
            }
        }
    }

    private static boolean comesFromInterrupt(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++, cause = cause.getCause()) {
            if (cause instanceof InterruptedException
                    || cause instanceof InterruptedIOException
                    || cause instanceof ClosedByInterruptException) {
                return true;
            }
        }
        return false;
    }

    private void awaitForks() {
        boolean interrupted = false;
        for (Fork fork : forks) {
            while (!fork.hasEnded()) {
                try {
                    fork.await(POLL_MILLIS);
                } catch (InterruptedException e) {
                    interrupted = true;
                    guard(this::onInterrupt);
                }
                if (!fork.hasEnded()) {
                    guard(this::whileWaiting);
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void guard(Runnable work) {
        try {
            work.run();
        } catch (Throwable thrown) {
            record(thrown);
        }
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    private synchronized void record(Throwable thrown) {
        Throwable first = failure;
        if (first == null) {
            failure = thrown;
            onFailure();
        } else if (first != thrown) {
            first.addSuppressed(thrown);
        }
    }

    /** Throws the very exception, even a checked one from a language that does not declare them. */
    @SuppressWarnings("unchecked")
    static <T extends Throwable> AssertionError rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}
