package dev.mcts.cluster.internal.coordinator;

/** A worker that values leaves, and what has been seen of its speed. */
final class LeafWorker extends RemoteWorker {
    static final int LARGEST_REQUEST = 1_024;

    /** One running and one waiting. */
    static final int REQUESTS_A_THREAD = 2;

    /** Long beside the cost of a message, and short enough for the tree to learn as it goes. */
    static final long REQUEST_NANOS = 2_000_000;

    /** So many leaves may go in one request even while the tree knows next to nothing. */
    private static final int BLIND_REQUEST = 4;

    static final double SMOOTHING = 0.25;

    /** Requests that it has not answered, withdrawn ones included. */
    int unanswered;

    /** The leaves in those. */
    int heldLeaves;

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

    /**
     * Returns how many leaves to send it now, or 0. A waiting request should keep a thread busy while the next one
     * travels, but if the planner cannot send so many, a thread gets its leaves in one.
     *
     * @param share the leaves that a thread may hold, for what the tree knows
     * @param leastNanos how long a request has to last for the planner to keep up
     */
    int nextRequest(long share, double leastNanos) {
        if (!isUsable() || unanswered >= REQUESTS_A_THREAD * threads) {
            return 0;
        } else if (Double.isNaN(leafNanos)) {
            return 1;
        }
        long ideal = (long) Math.ceil((double) Math.max(REQUEST_NANOS, latencyNanos) / leafNanos);
        long paired = Math.max(1, Math.min(ideal, share / REQUESTS_A_THREAD));
        long single = Math.min(Math.round(leastNanos / leafNanos), Math.max(share, BLIND_REQUEST));
        long size = Math.min(LARGEST_REQUEST, Math.max(paired, single));
        return size <= paired || unanswered < threads || heldLeaves + size <= share * threads ? (int) size : 0;
    }
}
