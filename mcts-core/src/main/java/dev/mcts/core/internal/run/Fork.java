package dev.mcts.core.internal.run;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Work for another thread, which its owner can take back until it has begun. */
@SuppressWarnings("ReferenceEquality") // Threads have no other equality.
final class Fork implements Runnable {
    /** The thread that is inside the executor's {@code execute}. */
    private volatile @Nullable Thread offering;

    private boolean wasRunInPlace;
    /** Null once it is taken, so that a fork left in an executor's queue holds no tree. */
    private @Nullable Runnable work;

    private @Nullable Thread ownThread;
    private @Nullable Thread runner;
    private boolean wasInterrupted;

    Fork(Runnable work) {
        this.work = work;
    }

    void startOnNewThread(String name) {
        Thread thread = new Thread(this, name);
        thread.start();
        ownThread = thread;
    }

    /** Returns whether the executor has taken the work for another thread. */
    boolean offerTo(Executor executor) {
        offering = Thread.currentThread();
        try {
            executor.execute(this);
            return !wasRunInPlace;
        } catch (RejectedExecutionException full) {
            return false;
        } finally {
            offering = null;
        }
    }

    /** Does nothing if the executor runs it in place, which would keep the owner from its own work. */
    @Override
    public void run() {
        if (Thread.currentThread() == offering) {
            wasRunInPlace = true;
            return;
        }
        Runnable taken = begin();
        if (taken != null) {
            try {
                taken.run();
            } finally {
                end();
            }
        }
    }

    /** Returns whether the work had not begun, and now never will. A thread of its own is sure to begin it. */
    synchronized boolean takeBack() {
        if (work == null || ownThread != null) {
            return false;
        }
        work = null;
        return true;
    }

    /** Interrupts the work, now or when it begins. */
    synchronized void interrupt() {
        wasInterrupted = true;
        if (runner != null) {
            runner.interrupt();
        }
    }

    synchronized boolean wasInterrupted() {
        return wasInterrupted;
    }

    synchronized boolean hasEnded() {
        return ownThread != null ? !ownThread.isAlive() : work == null && runner == null;
    }

    /** Waits for the end, for at most so long. */
    @SuppressWarnings("WaitNotInLoop") // The owner's loop asks hasEnded.
    void await(long millis) throws InterruptedException {
        if (ownThread != null) {
            ownThread.join(millis);
            return;
        }
        synchronized (this) {
            if (!hasEnded()) {
                wait(millis);
            }
        }
    }

    private synchronized @Nullable Runnable begin() {
        Runnable taken = work;
        if (taken != null) {
            work = null;
            runner = Thread.currentThread();
            if (wasInterrupted) {
                runner.interrupt();
            }
        }
        return taken;
    }

    /** Our interrupt must not reach the next task of a pooled thread. */
    private synchronized void end() {
        runner = null;
        if (wasInterrupted) {
            Thread.interrupted();
        }
        notifyAll();
    }
}
