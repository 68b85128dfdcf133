package dev.mcts.core.spi;

import dev.mcts.api.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs one task on several threads, and leaves none behind whatever happens. */
final class Crew {
    private static final long POLL_MILLIS = 1;

    private final Meter meter;
    private @Nullable Throwable failure;

    private Crew(Meter meter) {
        this.meter = meter;
    }

    /** Runs index 0 on this thread and each other index on a new one. */
    static void run(int threads, Meter meter, boolean onCaller, IntConsumer task) {
        // Otherwise the others could spend the whole budget before the caller has looked once.
        if (meter.isHalted() || (onCaller && meter.callerWantsOut())) {
            return;
        }
        Crew crew = new Crew(meter);
        List<Thread> others = new ArrayList<>(threads);
        crew.guard(() -> {
            for (int index = 1; index < threads; index++) {
                int own = index;
                Thread thread = new Thread(() -> crew.guard(() -> task.accept(own)), "mcts-search-" + index);
                thread.start();
                others.add(thread);
            }
            task.accept(0);
        });
        others.forEach(thread -> crew.await(thread, onCaller));
        if (crew.failure != null) {
            Crew.<RuntimeException>rethrow(crew.failure);
        }
    }

    /** Waits in short spells, since the others rely on the caller to watch its condition and its interrupt. */
    private void await(Thread thread, boolean onCaller) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join(POLL_MILLIS);
            } catch (InterruptedException e) {
                interrupted = true;
                meter.stop(StopReason.INTERRUPTED);
            }
            if (onCaller && !meter.isHalted() && thread.isAlive()) {
                guard(meter::callerWantsOut);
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
            meter.halt();
            record(thrown);
        }
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    private synchronized void record(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        } else if (failure != thrown) {
            failure.addSuppressed(thrown);
        }
    }

    /** Throws the very exception, even a checked one from a language that does not declare them. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}
