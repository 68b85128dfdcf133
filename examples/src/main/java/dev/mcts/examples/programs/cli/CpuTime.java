package dev.mcts.examples.programs.cli;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Clocks of processor time. Other programs on the machine hardly disturb them, so they make comparisons fair. */
public final class CpuTime {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private CpuTime() {}

    /** Returns the nanoseconds for which the current thread has run. */
    public static long threadNanos() {
        return THREADS.getCurrentThreadCpuTime();
    }

    /** Returns the seconds for which all threads together have run, to about a hundredth. */
    public static double processSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }
}
