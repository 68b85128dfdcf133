package dev.mcts.cluster.internal.coordinator;

import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.Slice;
import dev.mcts.core.internal.remote.SliceReport;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A worker with a tree of its own: its latest report, and the slices that it has yet to account for. */
final class RootWorker<A> extends RemoteWorker {
    /** One running, and the next on its way. */
    private static final int MOST_SLICES = 2;

    private static final int HEADROOM = 2;

    record Grant(long slice, long simulations, long sentAt, long nanos) {
        long dueAt() {
            return sentAt + nanos;
        }
    }

    private final Deque<Grant> grants = new ArrayDeque<>();
    private long granted;
    private long slices;
    private long reportedAt;
    private double pace = Double.NaN;

    @Nullable
    SliceReport<A> report;

    /** The slice of its report that is in the latest sum. */
    long summed = Slice.NONE;

    /** Its fixed part of the budget, where that is split in advance. */
    long quota;

    RootWorker(String name) {
        super(name);
    }

    boolean hasHadSlice() {
        return slices > 0;
    }

    boolean wantsSlice(long now) {
        return isReady()
                && (grants.isEmpty()
                        || (grants.size() < MOST_SLICES
                                && now >= grants.getLast().dueAt()));
    }

    /** Returns more simulations than it is likely to run in so long, but not so many that others go without. */
    long grantSize(long nanos) {
        return Double.isNaN(pace) ? Long.MAX_VALUE : (long) (HEADROOM * pace * (double) nanos + threads);
    }

    Grant grant(long count, long now, long nanos) {
        grants.add(new Grant(++slices, count, now, nanos));
        granted += count;
        return grants.getLast();
    }

    int slicesOut() {
        return grants.size();
    }

    long granted() {
        return granted;
    }

    /** Returns by how much its oldest slice is late. */
    long lateness(long now) {
        return grants.isEmpty() ? 0 : now - grants.getFirst().dueAt();
    }

    /** Takes a report unless a later one came first, and returns the simulations that were granted and not run. */
    long accept(SliceReport<A> news, long now) {
        if (grants.isEmpty() || news.slice() < grants.getFirst().slice()) {
            return 0;
        }
        long since = Math.max(reportedAt, grants.getFirst().sentAt());
        long ended = 0;
        while (!grants.isEmpty() && grants.getFirst().slice() <= news.slice()) {
            ended += grants.remove().simulations();
        }
        granted -= ended;
        long ran = news.simulations() - simulations;
        if (ran < 0 || ran > ended) {
            throw MessageReader.malformed("it reports " + ran + " simulations of " + ended + " granted");
        }
        // A slice that used up its grant says only that the pace is at least so high.
        double seen = (double) ran / (double) Math.max(1, now - since);
        pace = ran == ended && pace > seen ? pace : seen;
        reportedAt = now;
        simulations = news.simulations();
        report = news;
        return ended - ran;
    }

    /** Cancels the slices that it has not reported, and returns their simulations. */
    long withdraw() {
        long withdrawn = granted;
        granted = 0;
        grants.clear();
        return withdrawn;
    }
}
