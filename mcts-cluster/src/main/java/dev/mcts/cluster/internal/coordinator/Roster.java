package dev.mcts.cluster.internal.coordinator;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Budget;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.Opening;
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
final class Roster<S, A, L extends Link> {
    private static final long IDLE_NANOS = 1_000_000;
    private static final long ROLL_CALL_NANOS = 20_000_000;

    /** Not from the seed, which planners on different machines may share. */
    private final long planner = RandomSource.createLong();

    private final Contact<S, A> contact;
    private final Simulator<S, A> simulator;
    private final Function<String, L> newLink;
    private final BiConsumer<L, MessageReader> onJoin;

    private final List<L> links = new ArrayList<>();
    private Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
    private @Nullable Opening opening;
    private @Nullable S root;
    private long search;
    private boolean isOpen;
    private long calledAt;
    private long assemblyNanos;

    Roster(
            Contact<S, A> contact,
            Simulator<S, A> simulator,
            Function<String, L> newLink,
            BiConsumer<L, MessageReader> onJoin) {
        this.contact = contact;
        this.simulator = simulator;
        this.newLink = newLink;
        this.onJoin = onJoin;
    }

    /** Begins a search. Workers hear of it at the first {@link #poll}. */
    void open(S state, Opening.Job job, long seed, long memory, Budget budget) {
        close();
        links.clear();
        inbox = new ConcurrentLinkedQueue<>();
        contact.codecs().check(simulator, state);
        opening = new Opening(
                contact.problem(), job, seed, memory, contact.codecs().digest(simulator, state));
        root = state;
        search++;
        isOpen = true;
        calledAt = -ROLL_CALL_NANOS;
        assemblyNanos = Math.min(Patience.LEAST_NANOS, budget.maxNanos() / 4);
    }

    /** Tells the workers to stop. Their last replies can still be polled. */
    void close() {
        if (isOpen) {
            isOpen = false;
            byte[] request = newRequest(Header.Kind.CLOSE).toByteArray();
            links.forEach(link -> contact.transport().send(link.worker, request));
        }
    }

    /** Returns every worker that this search has met, in the order of meeting. */
    List<L> links() {
        return links;
    }

    /** Looks for workers that have come or gone, and hands over every reply that has arrived. */
    void poll(long now) {
        if (isOpen && now - calledAt >= ROLL_CALL_NANOS) {
            calledAt = now;
            callRoll();
        }
        for (Runnable arrival = inbox.poll(); arrival != null; arrival = inbox.poll()) {
            arrival.run();
        }
    }

    /** Waits for any reply, but briefly, since the caller has to watch the budget. */
    void idle() {
        if (inbox.isEmpty()) {
            contact.transport().idle(IDLE_NANOS);
        }
    }

    /** Returns whether every worker has answered the opening, or has had long enough. */
    boolean isAssembled(long now) {
        return now >= assemblyNanos || !has(Link.State.OPENING);
    }

    boolean has(Link.State state) {
        return links.stream().anyMatch(link -> link.state == state);
    }

    MessageWriter newRequest(Header.Kind kind) {
        return new Header(kind, planner, search).startMessage();
    }

    /** Sends a request. {@code onReply} runs during a later poll, unless the worker is lost by then. */
    void send(L link, MessageWriter request, Consumer<MessageReader> onReply) {
        Queue<Runnable> target = inbox;
        Thread caller = Thread.currentThread();
        contact.transport().send(link.worker, request.toByteArray()).whenComplete((reply, failure) -> {
            target.add(() -> receive(link, reply, onReply));
            LockSupport.unpark(caller);
        });
    }

    /** Reads from a worker's reply, naming that worker if something is wrong. */
    static void blaming(Link link, Runnable reading) {
        try {
            reading.run();
        } catch (WorkerException failure) {
            throw new WorkerException("worker " + link.worker + ": " + failure.getMessage());
        }
    }

    Tally tally(long local, long reissued) {
        Map<String, Long> byWorker = new LinkedHashMap<>();
        links.forEach(link -> byWorker.put(link.worker, link.simulations));
        List<String> lost = links.stream()
                .filter(link -> link.state == Link.State.LOST)
                .map(link -> link.worker)
                .toList();
        return new Tally(byWorker, local, reissued, lost);
    }

    private void receive(L link, byte @Nullable [] reply, Consumer<MessageReader> onReply) {
        if (reply == null || link.state == Link.State.LOST) {
            link.state = Link.State.LOST;
            return;
        }
        blaming(link, () -> {
            MessageReader in = new MessageReader(reply);
            switch (in.tag(Header.Status.values())) {
                case DONE -> onReply.accept(in);
                case FAILED -> throw new WorkerException(in.text());
                case UNKNOWN_SEARCH -> link.state = Link.State.LOST;
            }
        });
    }

    private void callRoll() {
        Set<String> unmet = new LinkedHashSet<>(contact.transport().workers());
        for (L link : links) {
            if (!unmet.remove(link.worker)) {
                link.state = Link.State.LOST;
            }
        }
        unmet.forEach(this::greet);
    }

    private void greet(String worker) {
        MessageWriter request = newRequest(Header.Kind.OPEN);
        requireNonNull(opening).forWorker(links.size()).write(request);
        request.value(contact.codecs().states(), requireNonNull(root));
        L link = newLink.apply(worker);
        links.add(link);
        send(link, request, reply -> {
            link.threads = Math.max(1, reply.count(Short.MAX_VALUE));
            onJoin.accept(link, reply);
            reply.expectEnd();
            link.state = Link.State.READY;
        });
    }
}
