package dev.mcts.cluster.internal.worker;

import dev.mcts.cluster.internal.wire.Codecs;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.cluster.spi.WorkerException;
import dev.mcts.core.internal.remote.RemoteSetup;
import java.util.concurrent.atomic.AtomicLong;

/** What a worker keeps for one planner, from search to search. Requests arrive on any thread and in any order. */
abstract class WorkerSession<S, A> {
    final RemoteSetup<S, A> remote;
    final Codecs<S, A> codecs;
    final int threads;

    private final AtomicLong opened = new AtomicLong();
    private final AtomicLong closed = new AtomicLong();
    private volatile long heardAt;

    WorkerSession(WorkerSetup<S, A> workerSetup, int threads) {
        remote = workerSetup.remote();
        codecs = workerSetup.codecs();
        this.threads = threads;
        heardAt = now();
    }

    /** Returns false, having done nothing, if a later search has begun. A repeated opening only repeats the reply. */
    abstract boolean begin(long search, OpenRequest opening, S root, MessageWriter reply);

    /** Does the work that a request asks for, or returns false if it is for another search. */
    abstract boolean work(Header header, MessageReader request, MessageWriter reply);

    final boolean open(long search, OpenRequest opening, MessageReader request, MessageWriter reply) {
        S root = request.value(codecs.states());
        request.expectEnd();
        if (codecs.digest(remote.newSimulator(), root) != opening.digest()) {
            throw new WorkerException(
                    "its " + opening.problem().definition() + " has other players or actions than the "
                            + "planner's problem in " + root + "\nBuild both from the same code and parameters.");
        }
        opened.accumulateAndGet(search, Math::max);
        reply.count(threads);
        return begin(search, opening, root, reply);
    }

    final void close(long search) {
        closed.accumulateAndGet(search, Math::max);
    }

    /** Returns whether work for a search is no longer wanted. */
    final boolean hasEnded(long search) {
        return search < opened.get() || search <= closed.get();
    }

    final boolean isClosed() {
        return closed.get() > 0 && hasEnded(opened.get());
    }

    final long now() {
        return remote.settings().ticker().getAsLong();
    }

    final void noteRequest() {
        heardAt = now();
    }

    final long silentNanos() {
        return now() - heardAt;
    }
}
