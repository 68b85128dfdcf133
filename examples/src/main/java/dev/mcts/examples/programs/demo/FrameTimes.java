package dev.mcts.examples.programs.demo;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** How long after it was due each frame of a loop had ended, without the collector's pauses. */
final class FrameTimes {
    /** A concurrent collector also reports its cycles, during which the program runs. */
    private static final List<GarbageCollectorMXBean> PAUSES = ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(collector -> !collector.getName().endsWith("Cycles"))
            .toList();

    private final double[] sortedMillis;
    private final long pausedMillis;

    private FrameTimes(double[] sortedMillis, long pausedMillis) {
        this.sortedMillis = sortedMillis;
        this.pausedMillis = pausedMillis;
    }

    /** Runs the loop. After a late frame it goes on from there, as a game does, and does not catch up. */
    static FrameTimes of(int frames, Duration length, Runnable update) {
        double[] millis = new double[frames];
        long pausedAtFirst = paused();
        long paused = pausedAtFirst;
        long due = System.nanoTime();
        for (int frame = 0; frame < frames; frame++) {
            while (System.nanoTime() < due) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            update.run();
            long end = System.nanoTime();
            long pausedBefore = paused;
            paused = paused();
            millis[frame] = Math.max(0, (double) (end - due) / 1e6 - (double) (paused - pausedBefore));
            due = Math.max(due + length.toNanos(), end);
        }
        Arrays.sort(millis);
        return new FrameTimes(millis, paused - pausedAtFirst);
    }

    /** Returns the time that this share of the frames did not exceed. */
    double millis(double share) {
        return sortedMillis[(int) Math.ceil(share * sortedMillis.length) - 1];
    }

    long pausedMillis() {
        return pausedMillis;
    }

    private static long paused() {
        return PAUSES.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }
}
