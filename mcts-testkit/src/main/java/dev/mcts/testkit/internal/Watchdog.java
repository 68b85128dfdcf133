package dev.mcts.testkit.internal;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Runs checks on a thread of their own, so that a call that never returns fails the test instead of hanging it. */
final class Watchdog {
    private static final Duration TICK = Duration.ofMillis(50);

    private Watchdog() {}

    /** Passes on what the checks throw, and throws a breach if one call outlasts the timeout. */
    static void run(Calls calls, Duration timeout, Runnable checks) {
        FutureTask<Boolean> task = new FutureTask<>(checks, true);
        Thread thread = new Thread(task, "mcts-testkit");
        thread.setDaemon(true);
        thread.start();
        try {
            // Ticks are counted and no clock is read, so time for which the whole JVM stood still does not count.
            Duration stuck = Duration.ZERO;
            Supplier<String> call = calls.latest();
            while (!finishesWithinTick(task)) {
                Supplier<String> latest = calls.latest();
                stuck = latest.equals(call) ? stuck.plus(TICK) : Duration.ZERO;
                call = latest;
                if (stuck.compareTo(timeout) >= 0) {
                    throw new Breach(
                            Law.CALLS_RETURN,
                            "%s had not returned after %s ms. If it is only slow, call withTimeout.",
                            call.get(),
                            timeout.toMillis());
                }
            }
        } finally {
            if (task.cancel(true)) {
                calls.abandon();
            }
        }
    }

    private static boolean finishesWithinTick(FutureTask<Boolean> task) {
        try {
            return task.get(TICK.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException running) {
            return false;
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("the check itself failed", failed);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the check was interrupted");
        }
    }
}
