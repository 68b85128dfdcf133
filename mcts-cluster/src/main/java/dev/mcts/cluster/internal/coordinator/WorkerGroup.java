package dev.mcts.cluster.internal.coordinator;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.cluster.spi.WorkerException;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;

/**
 * A planner's dealings with its workers: it opens each search on all of them, on latecomers too, notices those that
 * leave, and hands their replies to the scheme on the caller's thread.
 *
 * <p>A reply is tied to its request by the transport's future, and each search has its own inbox. So a reply from an
 * earlier search, however late, lands where nobody looks.
 */
final class WorkerGroup<S, A, W extends RemoteWorker> {
    private static final long IDLE_NANOS = 1_000_000;
    private static final long MEMBERSHIP_CHECK_NANOS = 20_000_000;

    /** Not from the seed, which planners on different machines may share. */
    private final long planner = RandomSource.createLong();

    private final RemoteProblem<S, A> remote;
    private final Simulator<S, A> simulator;
    private final Function<String, W> newWorker;
    private final BiConsumer<W, MessageReader> onJoin;

    private final List<W> workers = new ArrayList<>();
    private Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
    private @Nullable OpenRequest opening;
    private @Nullable S root;
    private long search;
    private boolean isOpen;
    private long checkedAt;
    private long openingNanos;

    WorkerGroup(
            RemoteProblem<S, A> remote,
            Simulator<S, A> simulator,
            Function<String, W> newWorker,
            BiConsumer<W, MessageReader> onJoin) {
        this.remote = remote;
        this.simulator = simulator;
        this.newWorker = newWorker;
        this.onJoin = onJoin;
    }

    /** Begins a search. Workers hear of it at the first {@link #poll}. */
    void open(S state, OpenRequest.Work work, long seed, long memory, Budget budget) {
        close();
        workers.clear();
        inbox = new ConcurrentLinkedQueue<>();
        remote.codecs().check(simulator, state);
        opening = new OpenRequest(
                remote.problem(), work, seed, memory, remote.codecs().digest(simulator, state));
        root = state;
        search++;
        isOpen = true;
        checkedAt = -MEMBERSHIP_CHECK_NANOS;
        openingNanos = Math.min(ReplyTimeout.LEAST_NANOS, budget.maxNanos() / 4);
    }

    /** Tells the workers to stop. Their last replies can still be polled. */
    void close() {
        if (isOpen) {
            isOpen = false;
            byte[] request = newRequest(Header.RequestType.CLOSE).toByteArray();
            workers.forEach(worker -> remote.transport().send(worker.name, request));
        }
    }

    /** Returns every worker that this search has met, in the order of meeting. */
    List<W> workers() {
        return workers;
    }

    /** Looks for workers that have come or gone, and hands over every reply that has arrived. */
    void poll(long now) {
        if (isOpen && now - checkedAt >= MEMBERSHIP_CHECK_NANOS) {
            checkedAt = now;
            checkMembership();
        }
        for (Runnable arrival = inbox.poll(); arrival != null; arrival = inbox.poll()) {
            arrival.run();
        }
    }

    /** Waits for any reply, but briefly, since the caller has to watch the budget. */
    void idle() {
        if (inbox.isEmpty()) {
            remote.transport().idle(IDLE_NANOS);
        }
    }

    /** Returns whether every worker has answered the opening, or has had long enough. */
    boolean hasOpened(long now) {
        return now >= openingNanos || !has(RemoteWorker.State.OPENING);
    }

    boolean has(RemoteWorker.State state) {
        return workers.stream().anyMatch(worker -> worker.state == state);
    }

    MessageWriter newRequest(Header.RequestType type) {
        return new Header(type, planner, search).startMessage();
    }

    /** Sends a request. {@code onReply} runs during a later poll, unless the worker is lost by then. */
    void send(W worker, MessageWriter request, Consumer<MessageReader> onReply) {
        Queue<Runnable> target = inbox;
        Thread caller = Thread.currentThread();
        remote.transport().send(worker.name, request.toByteArray()).whenComplete((reply, failure) -> {
            target.add(() -> receive(worker, reply, onReply));
            LockSupport.unpark(caller);
        });
    }

    /** Reads from a worker's reply, naming that worker if something is wrong. */
    static void readFrom(RemoteWorker worker, Runnable reading) {
        try {
            reading.run();
        } catch (WorkerException failure) {
            throw new WorkerException("worker " + worker.name + ": " + failure.getMessage());
        }
    }

    WorkCounts counts(long local, long reissued) {
        Map<String, Long> byWorker = new LinkedHashMap<>();
        workers.forEach(worker -> byWorker.put(worker.name, worker.simulations));
        List<String> lost = workers.stream()
                .filter(worker -> worker.state == RemoteWorker.State.LOST)
                .map(worker -> worker.name)
                .toList();
        return new WorkCounts(byWorker, local, reissued, lost);
    }

    private void receive(W worker, byte @Nullable [] reply, Consumer<MessageReader> onReply) {
        if (reply == null || worker.state == RemoteWorker.State.LOST) {
            worker.state = RemoteWorker.State.LOST;
            return;
        }
        readFrom(worker, () -> {
            MessageReader in = new MessageReader(reply);
            switch (in.tag(Header.ReplyStatus.values())) {
                case DONE -> onReply.accept(in);
                case FAILED -> throw new WorkerException(in.text());
                case UNKNOWN_SEARCH -> worker.state = RemoteWorker.State.LOST;
            }
        });
    }

    private void checkMembership() {
        Set<String> unmet = new LinkedHashSet<>(remote.transport().workers());
        for (W worker : workers) {
            if (!unmet.remove(worker.name)) {
                worker.state = RemoteWorker.State.LOST;
            }
        }
        unmet.forEach(this::openOn);
    }

    private void openOn(String name) {
        MessageWriter request = newRequest(Header.RequestType.OPEN);
        requireNonNull(opening).forWorker(workers.size()).write(request);
        request.value(remote.codecs().states(), requireNonNull(root));
        W worker = newWorker.apply(name);
        workers.add(worker);
        send(worker, request, reply -> {
            worker.threads = Math.max(1, reply.count(Short.MAX_VALUE));
            onJoin.accept(worker, reply);
            reply.expectEnd();
            worker.state = RemoteWorker.State.READY;
        });
    }
}
