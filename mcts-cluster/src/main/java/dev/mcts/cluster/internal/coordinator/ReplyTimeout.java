package dev.mcts.cluster.internal.coordinator;

import java.util.Arrays;

/** Says when an answer is overdue: after a second, or ten times the median of recent delays if that is longer. */
final class ReplyTimeout {
    static final long LEAST_NANOS = 1_000_000_000;

    private static final int TOLERANCE = 10;

    private final long[] delays = new long[31];
    private long seen;

    void record(long nanos) {
        delays[(int) (seen++ % delays.length)] = nanos;
    }

    boolean isOverdue(long nanos) {
        if (nanos <= LEAST_NANOS) {
            return false;
        }
        long[] recent = Arrays.copyOf(delays, (int) Math.min(seen, delays.length));
        Arrays.sort(recent);
        return recent.length == 0 || nanos > TOLERANCE * recent[recent.length / 2];
    }
}
