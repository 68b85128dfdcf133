package dev.mcts.cluster;

import dev.mcts.cluster.internal.coordinator.WorkCounts;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Who did what in a search on {@link Workers}, from {@code decision.detail(WorkerReport.class)}. Immutable. */
public final class WorkerReport {
    private final WorkCounts counts;

    WorkerReport(WorkCounts counts) {
        this.counts = counts;
    }

    /** Returns the simulations counted for each worker, in the order they were met. Lost workers are included. */
    public Map<String, Long> simulationsByWorker() {
        return Collections.unmodifiableMap(counts.byWorker());
    }

    /** Returns the simulations that the planner ran itself: while it had no worker, or that needed no rollout. */
    public long localSimulations() {
        return counts.local();
    }

    /** Returns how many requests were taken back from workers that died or lagged, for others to do. */
    public long reissuedRequests() {
        return counts.reissued();
    }

    /** Returns the workers that left, or that this search gave up on. */
    public List<String> lostWorkers() {
        return counts.lost();
    }

    /** Returns a table for people to read. The layout may change. */
    @Override
    public String toString() {
        StringBuilder table = new StringBuilder();
        counts.byWorker()
                .forEach((worker, count) ->
                        table.append(row(count, worker + (counts.lost().contains(worker) ? " (lost)" : ""))));
        return table + row(counts.local(), "the planner itself") + "Requests reissued: " + counts.reissued();
    }

    private static String row(long simulations, String who) {
        return String.format(Locale.ROOT, "%,13d simulations on %s%n", simulations, who);
    }
}
