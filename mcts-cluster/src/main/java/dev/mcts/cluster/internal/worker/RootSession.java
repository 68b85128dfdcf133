package dev.mcts.cluster.internal.worker;

import dev.mcts.api.Budget;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.cluster.internal.wire.RootFormat;
import dev.mcts.cluster.internal.wire.Slice;
import dev.mcts.core.internal.remote.RootTree;
import dev.mcts.core.internal.remote.SliceReport;
import dev.mcts.core.internal.remote.TreeTop;
import java.time.Duration;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Grows one tree, a slice for each request. A request first announces itself, which ends the slice that is running, and
 * then waits for the lock; so the coordinator can send the next slice early, and the worker never idles for the network.
 */
final class RootSession<S, A> extends WorkerSession<S, A> {
    /** One search's slices. All but the announcement is guarded by the session's lock. */
    private static final class Slices<A> {
        final long search;
        final AtomicLong announced = new AtomicLong();

        /** By slice, the reports that may yet come back as part of a sum. */
        final NavigableMap<Long, SliceReport<A>> reports = new TreeMap<>();

        long ended;
        long othersVisits;

        Slices(long search) {
            this.search = search;
        }
    }

    /** A sum lags by two or three reports, unless the planner exchanges nothing. */
    private static final int KEPT_REPORTS = 8;

    private final RootTree<S, A> tree;
    private final RootFormat<A> format;
    private volatile @Nullable Slices<A> current;
    private long latestSearch;
    private long memory;

    RootSession(WorkerSetup<S, A> workerSetup, int threads, long seed) {
        super(workerSetup, threads);
        tree = remote.newRootTree(threads, remote.newSimulator(), remote.newGenerator(seed));
        format = new RootFormat<>(codecs.actions(), remote.newSimulator().players());
    }

    @Override
    synchronized boolean begin(long search, OpenRequest opening, S root, MessageWriter reply) {
        if (search > latestSearch) {
            latestSearch = search;
            current = null;
            if (opening.memory() != memory) {
                memory = opening.memory();
                tree.reset();
            }
            tree.start(root);
            current = new Slices<>(search);
        }
        return report(search, reply);
    }

    @Override
    boolean work(Header header, MessageReader request, MessageWriter reply) {
        Slices<A> slices = current;
        if (header.type() != Header.RequestType.SLICE || slices == null || slices.search != header.search()) {
            return false;
        }
        Slice slice = Slice.read(request);
        TreeTop<A> total = format.read(request);
        request.expectEnd();
        slices.announced.accumulateAndGet(slice.number(), Math::max);
        return run(slices, slice, total, reply);
    }

    private synchronized boolean run(Slices<A> slices, Slice slice, TreeTop<A> total, MessageWriter reply) {
        if (slices.search == latestSearch && slice.number() > slices.ended) {
            slices.ended = slice.number();
            importOthers(slices, total, slice.summed());
            tree.run(Budget.simulations(slice.simulations())
                    .or(Budget.time(Duration.ofNanos(slice.nanos())))
                    .or(Budget.until(() -> slices.announced.get() > slice.number() || hasEnded(slices.search))));
        }
        return report(slices.search, reply);
    }

    /** Takes this worker's own share out of a sum. If that is forgotten, the last imports stay. */
    private void importOthers(Slices<A> slices, TreeTop<A> total, long summed) {
        SliceReport<A> share = slices.reports.get(summed);
        if (share != null) {
            total.subtract(share.own());
        } else if (summed != Slice.NONE) {
            return;
        }
        long visits = total.root().visits();
        // The others will have run about as many since as they did between the last two sums.
        double unreported = visits <= slices.othersVisits ? 0 : 1 - (double) slices.othersVisits / (double) visits;
        slices.othersVisits = visits;
        tree.joinOthers(total, unreported);
    }

    private boolean report(long search, MessageWriter reply) {
        Slices<A> slices = current;
        if (slices == null || slices.search != search) {
            return false;
        }
        format.writeReport(reply, slices.reports.computeIfAbsent(slices.ended, tree::report));
        if (slices.reports.size() > KEPT_REPORTS) {
            slices.reports.pollFirstEntry();
        }
        return true;
    }
}
