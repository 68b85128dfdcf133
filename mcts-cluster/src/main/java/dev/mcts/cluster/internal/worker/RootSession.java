package dev.mcts.cluster.internal.worker;

import dev.mcts.api.Budget;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.cluster.internal.wire.RootFormat;
import dev.mcts.cluster.internal.wire.Slice;
import dev.mcts.core.internal.remote.RootTree;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Grows one tree, a slice for each request. A request first announces itself, which ends the slice that is running, and
 * then waits for the lock; so the coordinator can send the next slice early, and the worker never idles for the network.
 */
final class RootSession<S, A> extends WorkerSession<S, A> {
    /** One search's slices. The latest that has ended is guarded by the session's lock. */
    private static final class Slices {
        final long search;
        final int actions;
        final AtomicLong announced = new AtomicLong();
        long ended;

        Slices(long search, int actions) {
            this.search = search;
            this.actions = actions;
        }
    }

    private final RootTree<S, A> tree;
    private final int players;
    private volatile @Nullable Slices current;
    private long latestSearch;
    private long memory;

    RootSession(WorkerSetup<S, A> workerSetup, int threads, long seed) {
        super(workerSetup, threads);
        tree = remote.newRootTree(threads, remote.newSimulator(), remote.newGenerator(seed));
        players = remote.newSimulator().players();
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
            current = new Slices(search, tree.actions());
        }
        return report(search, reply);
    }

    @Override
    boolean work(Header header, MessageReader request, MessageWriter reply) {
        Slices slices = current;
        if (header.type() != Header.RequestType.SLICE || slices == null || slices.search != header.search()) {
            return false;
        }
        Slice slice = Slice.read(request, slices.actions, players);
        request.expectEnd();
        slices.announced.accumulateAndGet(slice.number(), Math::max);
        return run(slices, slice, reply);
    }

    private synchronized boolean run(Slices slices, Slice slice, MessageWriter reply) {
        if (slices.search == latestSearch && slice.number() > slices.ended) {
            slices.ended = slice.number();
            tree.replaceOthers(slice.others());
            tree.run(Budget.simulations(slice.simulations())
                    .or(Budget.time(Duration.ofNanos(slice.nanos())))
                    .or(Budget.until(() -> slices.announced.get() > slice.number() || hasEnded(slices.search))));
        }
        return report(slices.search, reply);
    }

    private boolean report(long search, MessageWriter reply) {
        Slices slices = current;
        if (slices == null || slices.search != search) {
            return false;
        }
        RootFormat.writeReport(reply, tree.report(slices.ended), players, codecs.actions());
        return true;
    }
}
