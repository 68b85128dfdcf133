package dev.mcts.cluster.internal.coordinator;

/** A worker that values leaves, and what has been seen of its speed. */
final class LeafWorker extends RemoteWorker {
    static final int LARGEST_REQUEST = 1_024;

    /** One running and one waiting. */
    static final int REQUESTS_A_THREAD = 2;

    /** Long beside the cost of a message, and short enough for the tree to learn as it goes. */
    private static final long REQUEST_NANOS = 2_000_000;

    private static final double SMOOTHING = 0.25;

    /** Requests that it has not answered, withdrawn ones included. */
    int unanswered;

    /** Whether it let a request go overdue and has said nothing since. */
    boolean isStalled;

    private double leafNanos = Double.NaN;
    private long latencyNanos = Long.MAX_VALUE;

    LeafWorker(String name) {
        super(name);
    }

    boolean isUsable() {
        return isReady() && !isStalled;
    }

    void observe(int leaves, long busyNanos, long roundTripNanos) {
        double each = Math.max(1, (double) busyNanos / leaves);
        leafNanos = Double.isNaN(leafNanos) ? each : leafNanos + SMOOTHING * (each - leafNanos);
        latencyNanos = Math.min(latencyNanos, roundTripNanos - busyNanos);
    }

    /** Returns enough leaves for the waiting request to keep a thread busy while the next one travels. */
    int idealRequest() {
        if (Double.isNaN(leafNanos)) {
            return 1;
        }
        return (int) Math.min(LARGEST_REQUEST, Math.ceil((double) Math.max(REQUEST_NANOS, latencyNanos) / leafNanos));
    }
}
