package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.api.StopReason;
import dev.mcts.core.internal.run.BudgetMeter;
import dev.mcts.core.internal.run.ParallelRun;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;

/**
 * One thread's access to the budget of a search. It counts the simulations, and refuses further ones when the budget
 * ends, the caller is interrupted or a progress report is due.
 */
public final class Allowance {
    /*
     * Simulations are drawn from a pool a few at a time. The stride starts at 1 and doubles while draws come quickly.
     * Each draw reads the clock, and under a time limit so does every second simulation of a stride. So a slow problem
     * stops on time, and a fast one that turns slow is late by two simulations at most.
     */
    private static final int LONGEST_STRIDE = 64;
    private static final long QUICK_NANOS = 100_000;

    private final BudgetMeter meter;
    private final AtomicLong pool;
    private final boolean isTimed;

    private long held;
    private int stride = 1;
    private long drawnAt;
    private boolean hasDrawn;

    Allowance(BudgetMeter meter, long simulations) {
        this(meter, new AtomicLong(simulations));
    }

    private Allowance(BudgetMeter meter, AtomicLong pool) {
        this.meter = meter;
        this.pool = pool;
        isTimed = meter.budget().maxNanos() != Budget.UNLIMITED;
    }

    /** Returns whether one more simulation may begin, and if so counts it. */
    public boolean tryBegin() {
        if (meter.isHalted()
                || (held == 0 ? !drawStride(meter.elapsed()) : isTimed && held % 2 == 0 && !keepsPace())
                || meter.wantsOut()) {
            return false;
        }
        held--;
        return true;
    }

    /** Returns how many of the wanted simulations may begin, and counts them. With 0 wanted it only looks for a halt. */
    public long tryBegin(long wanted) {
        giveBack(held);
        held = 0;
        if (meter.isHalted() || !draw(wanted, meter.elapsed()) || meter.wantsOut()) {
            return 0;
        }
        long granted = held;
        held = 0;
        return granted;
    }

    /** Takes back simulations that were counted but not run. */
    public void giveBack(long simulations) {
        pool.addAndGet(simulations);
        meter.count(-simulations);
    }

    /** Returns whether {@link Search#run} has to return, whatever simulations are left. */
    public boolean isHalted() {
        return meter.isHalted();
    }

    /**
     * Returns whether the search has ended for good, and not merely paused for a progress report or run out of
     * simulations. It looks at the clock, the condition and the interrupt, so it suits a search that is waiting.
     */
    public boolean isOver() {
        meter.clockSaysHalt(meter.elapsed(), false);
        return meter.isStopped() || meter.wantsOut();
    }

    /** Ends the search on every thread, as when it is {@code SOLVED}. Any thread may call it. */
    public void stop(StopReason reason) {
        if (requireNonNull(reason, "reason") == StopReason.RUNNING) {
            throw new IllegalArgumentException("reason must not be RUNNING");
        }
        meter.stop(reason);
    }

    /** Returns the whole budget of the search. */
    public Budget budget() {
        return meter.budget();
    }

    /** Returns the time since the search began, in nanoseconds. */
    public long elapsedNanos() {
        return meter.elapsed();
    }

    /** Returns the most simulations that may still begin: 0 once halted, and huge if only time limits them. */
    public long remaining() {
        return meter.isHalted() ? 0 : pool.get() + held;
    }

    /**
     * Runs a task on several threads, this one included, and returns when all have ended. Each gets its index and an
     * allowance that draws on this one. The first exception halts the others and is thrown here. Where the executor is
     * busy this thread runs them one after another, so tasks must not wait for each other.
     */
    public void runOnThreads(int threads, ObjIntConsumer<Allowance> task) {
        giveBack(held);
        held = 0;
        ParallelRun.search(threads, meter, index -> {
            Allowance share = new Allowance(meter, pool);
            try {
                task.accept(share, index);
            } finally {
                share.release();
            }
        });
    }

    /** Returns one of several fixed parts of the budget, so that timing does not decide who simulates. */
    Allowance part(int index, int parts) {
        long total = pool.get();
        return new Allowance(meter, total / parts + (index < total % parts ? 1 : 0));
    }

    BudgetMeter meter() {
        return meter;
    }

    /** Ends one run: spare simulations go back, and the next run gets at least one before it can be paused. */
    void release() {
        giveBack(held);
        held = 0;
        hasDrawn = false;
    }

    /** Looks at the clock in mid-stride, and gives the rest of the stride back if simulations have turned slow. */
    private boolean keepsPace() {
        long now = meter.elapsed();
        if (now - drawnAt < QUICK_NANOS) {
            return !meter.clockSaysHalt(now, false);
        }
        giveBack(held);
        held = 0;
        return drawStride(now);
    }

    private boolean drawStride(long now) {
        stride = hasDrawn && now - drawnAt < QUICK_NANOS ? Math.min(2 * stride, LONGEST_STRIDE) : 1;
        drawnAt = now;
        return draw(stride, now);
    }

    private boolean draw(long wanted, long now) {
        if (meter.clockSaysHalt(now, hasDrawn)) {
            return false;
        }
        hasDrawn = true;
        long left;
        do {
            left = pool.get();
            held = Math.min(left, wanted);
        } while (!pool.compareAndSet(left, left - held));
        meter.count(held);
        return held > 0 || wanted == 0;
    }
}
