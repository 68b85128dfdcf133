package dev.mcts.core.internal.run;

import dev.mcts.api.StopReason;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs one task on several threads, and leaves none behind whatever happens. */
public abstract class ParallelRun {
    private static final long POLL_MILLIS = 1;

    private final String name;
    private final List<Thread> others = new CopyOnWriteArrayList<>();
    private volatile @Nullable Throwable failure;

    protected ParallelRun(String name) {
        this.name = name;
    }

    /** Runs a search's task. The first exception halts the others, and the caller watches its condition to the end. */
    public static void search(int threads, BudgetMeter meter, boolean onCaller, IntConsumer task) {
        // Otherwise the others could spend the whole budget before the caller has looked once.
        if (meter.isHalted() || (onCaller && meter.callerWantsOut())) {
            return;
        }
        new ParallelRun("search") {
            @Override
            protected void onFailure() {
                meter.halt();
            }

            @Override
            protected void onInterrupt() {
                meter.stop(StopReason.INTERRUPTED);
            }

            @Override
            protected void whileWaiting() {
                if (onCaller && !meter.isHalted()) {
                    meter.callerWantsOut();
                }
            }
        }.run(threads, task);
    }

    /** Runs index 0 on this thread and each other index on a new one, and throws the first exception of any. */
    public final void run(int threads, IntConsumer task) {
        guard(() -> {
            for (int index = 1; index < threads; index++) {
                int own = index;
                Thread thread = new Thread(() -> guard(() -> task.accept(own)), "mcts-" + name + "-" + index);
                others.add(thread);
                thread.start();
            }
            task.accept(0);
        });
        others.forEach(this::await);
        Throwable thrown = failure;
        if (thrown != null) {
            ParallelRun.<RuntimeException>rethrow(thrown);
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
        others.forEach(Thread::interrupt);
    }

    private void await(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join(POLL_MILLIS);
            } catch (InterruptedException e) {
                interrupted = true;
                guard(this::onInterrupt);
            }
            if (thread.isAlive()) {
                guard(this::whileWaiting);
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
    private static <T extends Throwable> void rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}
