package dev.mcts.cluster.internal.coordinator;

import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.LeafFormat;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.core.internal.remote.LeafTree;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Simulator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Leaf parallelism: this thread descends and backs up, and workers play the rollouts. It never waits for a particular
 * reply, so each worker gets leaves as fast as it answers. The synchronous form instead gives every thread one request,
 * waits for them all, and applies them in order.
 *
 * <p>A leaf counts against the budget from when it is sent. If its worker dies or lags, it is withdrawn: the marks go,
 * the count goes back for a fresh descent to use, and a reply that comes after all is dropped.
 */
final class LeafDispatch<S, A> {
    /** Leaves in flight are descents made blind, so they stay below this part of what the tree knows. */
    private static final int VISITS_A_PENDING_LEAF = 8;

    /** Requests grow until sending them takes no more than this part of the planner's time. */
    private static final double SENDING_SHARE = 1.0 / 3;

    private static final int FULL_REQUEST_BYTES = 1 << 20;

    private final class LeafRequest {
        final LeafWorker worker;
        final int wanted;
        final List<LeafTree<S, A>.Leaf> leaves = new ArrayList<>();
        long sentAt;
        long answeredAt;

        @Nullable
        MessageReader reply;

        LeafRequest(LeafWorker worker, int wanted) {
            this.worker = worker;
            this.wanted = wanted;
        }
    }

    private final LeafTree<S, A> tree;
    private final LeafOptions options;
    private final WorkerGroup<S, A, LeafWorker> group;
    private final LeafFormat<S, A> format;
    private final UniformRandomProvider rng;
    private final ReplyTimeout timeout = new ReplyTimeout();

    /** In the order sent. */
    private final List<LeafRequest> inFlight = new ArrayList<>();

    private long now;
    private double sendNanos;

    /** How long a request has to last for the planner to keep up; 0 in rounds. */
    private double leastNanos;

    private long counted;
    private long local;
    private long reissued;

    LeafDispatch(
            LeafTree<S, A> tree,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            RemoteProblem<S, A> remote,
            LeafOptions options) {
        this.tree = tree;
        this.options = options;
        group = new WorkerGroup<>(remote, simulator, LeafWorker::new, (worker, reply) -> {});
        this.rng = rng;
        format = new LeafFormat<>(remote.codecs(), simulator);
    }

    void open(S root, Allowance allowance) {
        OpenRequest.Work work = tree.isTraced() ? OpenRequest.Work.TRACED_LEAVES : OpenRequest.Work.LEAVES;
        group.open(root, work, 0, 0, allowance.budget());
        counted = 0;
        local = 0;
        reissued = 0;
    }

    void close() {
        group.close();
    }

    long counted() {
        return counted;
    }

    WorkCounts counts() {
        return group.counts(local, reissued);
    }

    void run(Allowance allowance) {
        try {
            while (!allowance.isOver() && (wantsMore(allowance) || !inFlight.isEmpty())) {
                now = allowance.elapsedNanos();
                group.poll(now);
                withdrawOverdue(allowance);
                applyReplies();
                if (wantsMore(allowance) ? !issue(allowance) : !inFlight.isEmpty()) {
                    group.idle();
                }
            }
            if (counted == 0
                    && !inFlight.isEmpty()
                    && allowance.elapsedNanos() >= allowance.budget().maxNanos()) {
                // Any time at all promises one simulation.
                inFlight.get(0).leaves.remove(0).finishLocally();
                countLocal();
            }
        } finally {
            inFlight.forEach(request -> allowance.giveBack(settle(request)));
            inFlight.clear();
        }
    }

    private boolean wantsMore(Allowance allowance) {
        return !tree.needsRest() && allowance.remaining() > 0;
    }

    /** Returns whether there was anything to do. */
    private boolean issue(Allowance allowance) {
        int threads = 0;
        for (LeafWorker worker : group.workers()) {
            threads += worker.isUsable() ? worker.threads : 0;
        }
        if (threads == 0) {
            return group.hasOpened(now) && simulateAlone(allowance);
        }
        List<LeafRequest> requests = options.isSynchronous() ? planRound() : planTopUp(threads, allowance.remaining());
        if (requests.isEmpty()) {
            return false;
        }
        long granted = allowance.tryBegin(
                requests.stream().mapToLong(request -> request.wanted).sum());
        Queue<LeafTree<S, A>.Leaf> toCopy = new ArrayDeque<>();
        for (LeafRequest request : requests) {
            // An empty request would still draw a seed, and so let the clock change a seeded search.
            granted -= granted == 0 ? 0 : send(request, granted, toCopy, allowance);
        }
        allowance.giveBack(granted);
        return true;
    }

    private List<LeafRequest> planTopUp(int threads, long remaining) {
        leastNanos = threads * sendNanos / SENDING_SHARE;
        long share = tree.rootVisits() / VISITS_A_PENDING_LEAF / threads;
        // Near the end of the budget requests shrink, so that all workers finish together.
        long largest = Math.max(1, remaining / threads / LeafWorker.REQUESTS_A_THREAD);
        List<LeafRequest> requests = new ArrayList<>();
        for (LeafWorker worker : group.workers()) {
            int size = worker.nextRequest(share, leastNanos);
            if (size > 0) {
                requests.add(new LeafRequest(worker, (int) Math.min(largest, size)));
            }
        }
        return requests;
    }

    private List<LeafRequest> planRound() {
        List<LeafRequest> requests = new ArrayList<>();
        if (inFlight.isEmpty() && group.hasOpened(now)) {
            for (LeafWorker worker : group.workers()) {
                for (int thread = 0; worker.isUsable() && thread < worker.threads; thread++) {
                    requests.add(new LeafRequest(worker, options.roundSize()));
                }
            }
        }
        return requests;
    }

    /** Fills a request, first with leaves that earlier ones offer for copying, and returns the simulations begun. */
    private int send(LeafRequest request, long granted, Queue<LeafTree<S, A>.Leaf> toCopy, Allowance allowance) {
        // Listed from the start, so that its leaves are settled even if the problem throws.
        inFlight.add(request);
        MessageWriter message = group.newRequest(Header.RequestType.LEAVES).bits(rng.nextLong());
        int begun = 0;
        while (begun < granted
                && !isFull(request, begun)
                && message.size() < FULL_REQUEST_BYTES
                && mayGoOn(allowance)) {
            LeafTree<S, A>.Leaf leaf = toCopy.poll();
            if (leaf == null) {
                leaf = tree.descend();
            } else {
                leaf.addCopy();
            }
            begun++;
            if (leaf == null) {
                countLocal();
            } else {
                request.leaves.add(leaf);
                format.writeLeaf(message.flag(true).flag(leaf.needsPriors()).count(leaf.stepsLeft()), leaf);
            }
        }
        if (request.leaves.isEmpty()) {
            inFlight.remove(inFlight.size() - 1);
            return begun;
        }
        request.leaves.stream()
                .filter(leaf -> leaf.copiesOut() < options.copies())
                .forEach(toCopy::add);
        request.sentAt = now;
        request.worker.unanswered++;
        request.worker.heldLeaves += request.leaves.size();
        long start = allowance.elapsedNanos();
        group.send(request.worker, message.flag(false), reply -> receive(request, reply));
        sendNanos += LeafWorker.SMOOTHING * ((double) (allowance.elapsedNanos() - start) - sendNanos);
        return begun;
    }

    /** A request that was enlarged to spare the planner would shrink again by the descents that need no rollout. */
    private boolean isFull(LeafRequest request, int begun) {
        return (leastNanos > LeafWorker.REQUEST_NANOS ? request.leaves.size() : begun) >= request.wanted;
    }

    private boolean mayGoOn(Allowance allowance) {
        return !allowance.isHalted() && !tree.needsRest();
    }

    private void receive(LeafRequest request, MessageReader reply) {
        request.worker.unanswered--;
        request.worker.heldLeaves -= request.leaves.size();
        request.worker.isStalled = false;
        request.reply = reply;
        request.answeredAt = now;
        timeout.record(now - request.sentAt);
    }

    private void withdrawOverdue(Allowance allowance) {
        for (Iterator<LeafRequest> requests = inFlight.iterator(); requests.hasNext(); ) {
            LeafRequest request = requests.next();
            if (request.reply == null && (!request.worker.isReady() || timeout.isOverdue(now - request.sentAt))) {
                requests.remove();
                request.worker.isStalled = true;
                allowance.giveBack(settle(request));
                reissued++;
            }
        }
    }

    private void applyReplies() {
        if (options.isSynchronous() && inFlight.stream().anyMatch(request -> request.reply == null)) {
            return;
        }
        for (Iterator<LeafRequest> requests = inFlight.iterator(); requests.hasNext(); ) {
            LeafRequest request = requests.next();
            MessageReader reply = request.reply;
            if (reply != null) {
                WorkerGroup.readFrom(request.worker, () -> apply(request, reply));
                requests.remove();
                int leaves = settle(request);
                request.worker.simulations += leaves;
                counted += leaves;
            }
        }
    }

    private void apply(LeafRequest request, MessageReader reply) {
        for (LeafTree<S, A>.Leaf leaf : request.leaves) {
            format.readReturns(reply, leaf);
            leaf.backUp(format.readPriors(reply));
        }
        request.worker.observe(request.leaves.size(), reply.count(), request.answeredAt - request.sentAt);
        reply.expectEnd();
    }

    /** Returns how many leaves the request had. */
    private int settle(LeafRequest request) {
        request.leaves.forEach(leaf -> leaf.settle());
        return request.leaves.size();
    }

    private boolean simulateAlone(Allowance allowance) {
        if (allowance.tryBegin(1) == 1) {
            LeafTree<S, A>.Leaf leaf = tree.descend();
            if (leaf != null) {
                leaf.finishLocally();
            }
            countLocal();
        }
        return true;
    }

    private void countLocal() {
        counted++;
        local++;
    }
}
