package dev.mcts.cluster.internal.worker;

import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.LeafFormat;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.core.internal.remote.PriorTable;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Values leaves, as many requests at once as the worker has threads. */
final class LeafSession<S, A> extends WorkerSession<S, A> {
    private record SearchRoot<S>(long search, S state) {}

    /** What one thread needs. */
    private record ThreadState<S, A>(
            LeafFormat<S, A> format, Rollout<S> rollout, Function<S, PriorTable> describer, Returns returns) {}

    private static final int FULL_REPLY_BYTES = 1 << 20;

    private final boolean isTraced;
    private final Semaphore running;
    private final Queue<ThreadState<S, A>> spareStates = new ConcurrentLinkedQueue<>();
    private volatile @Nullable SearchRoot<S> root;

    LeafSession(WorkerSetup<S, A> workerSetup, int threads, boolean isTraced) {
        super(workerSetup, threads);
        this.isTraced = isTraced;
        running = new Semaphore(threads, true);
        spareStates.add(newThreadState());
    }

    @Override
    synchronized boolean begin(long search, OpenRequest opening, S state, MessageWriter reply) {
        SearchRoot<S> current = root;
        if (current != null && current.search > search) {
            return false;
        }
        root = new SearchRoot<>(search, state);
        return true;
    }

    @Override
    boolean work(Header header, MessageReader request, MessageWriter reply) {
        SearchRoot<S> current = root;
        if (header.type() != Header.RequestType.LEAVES || current == null || current.search != header.search()) {
            return false;
        }
        running.acquireUninterruptibly();
        try {
            ThreadState<S, A> thread = Objects.requireNonNullElseGet(spareStates.poll(), this::newThreadState);
            boolean isDone = value(current, thread, request, reply);
            spareStates.add(thread);
            return isDone;
        } finally {
            running.release();
        }
    }

    private boolean value(SearchRoot<S> from, ThreadState<S, A> thread, MessageReader request, MessageWriter reply) {
        long start = now();
        UniformRandomProvider rng = remote.newGenerator(request.bits());
        while (request.flag()) {
            if (hasEnded(from.search)) {
                return false;
            }
            boolean needsPriors = request.flag();
            int stepsLeft = request.count(Integer.MAX_VALUE);
            S leaf = thread.format.readLeaf(request, from.state, rng);
            // Priors that would overfill the reply are left to the planner.
            boolean describes = needsPriors && reply.size() < FULL_REPLY_BYTES;
            PriorTable priors = describes ? thread.describer.apply(leaf) : PriorTable.NONE;
            thread.rollout.run(leaf, stepsLeft, rng, thread.returns);
            thread.format.writeReturns(reply, thread.returns);
            thread.format.writePriors(reply, priors);
        }
        request.expectEnd();
        reply.count(Math.max(0, now() - start));
        return true;
    }

    /** Users' factories are not promised to be safe for threads. */
    private synchronized ThreadState<S, A> newThreadState() {
        Simulator<S, A> simulator = remote.newSimulator();
        return new ThreadState<>(
                new LeafFormat<>(codecs, simulator),
                remote.newRollout(simulator, isTraced),
                remote.newDescriber(simulator),
                new Returns(simulator.players()));
    }
}
