package dev.mcts.cluster.internal.coordinator;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.StopReason;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.OpenRequest;
import dev.mcts.cluster.internal.wire.RootFormat;
import dev.mcts.cluster.internal.wire.Slice;
import dev.mcts.core.internal.remote.RootTree;
import dev.mcts.core.internal.remote.SliceReport;
import dev.mcts.core.internal.remote.TreeTop;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Search;
import dev.mcts.core.spi.Simulator;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Root parallelism: every worker grows its own tree. Once a period each gets a slice, which is a grant of simulations
 * and the sum of the upper levels of all trees, and answers with its own totals. Totals replace and are never added to,
 * so no lost, repeated or reordered message can count a simulation twice.
 *
 * <p>The coordinator has a tree too. It imports the workers' totals, and so gives the answer by the planner's usual
 * rules; it is searched only while there is no worker.
 */
public final class RootExchange<S, A> implements Search<S, A> {
    private static final long LONGEST_WAIT_NANOS = 50_000_000;
    private static final long LOCAL_SLICE_NANOS = 20_000_000;
    private static final int LEAST_PERIODS = 10;
    private static final int SUMS_A_PERIOD = 4;

    private final RootTree<S, A> tree;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final RootFormat<A> format;
    private final RootOptions options;
    private final boolean reuses;
    private final Function<WorkCounts, ?> details;
    private final WorkerGroup<S, A, RootWorker<A>> group;
    private final ReplyTimeout timeout = new ReplyTimeout();

    private long memory;
    private long now;
    private long period;

    /** When the last slices end, leaving their reports time to arrive. */
    private long lastCall;

    private TreeTop<A> workersSum = new TreeTop<>();
    private long summedAt;

    /** What workers are told of all trees, once one has needed it. */
    private byte @Nullable [] total;

    private boolean hasNews;
    private boolean isSplit;
    private long local;
    private long reissued;

    public RootExchange(
            RootTree<S, A> tree,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            RemoteProblem<S, A> remote,
            RootOptions options,
            boolean reuses,
            Function<WorkCounts, ?> details) {
        this.tree = tree;
        this.simulator = simulator;
        this.rng = rng;
        this.options = options;
        this.reuses = reuses;
        this.details = details;
        format = new RootFormat<>(remote.codecs().actions(), simulator.players());
        group = new WorkerGroup<>(
                remote, simulator, RootWorker::new, (worker, reply) -> worker.report = readReport(reply));
    }

    @Override
    public void start(S root, Allowance allowance) {
        if (allowance.remaining() > 0) {
            simulator.checkStates(root, reuses || simulator.hasChance());
        }
        tree.start(root);
        memory += reuses ? 0 : 1;
        group.open(root, OpenRequest.Work.ROOT, rng.nextLong(), memory, allowance.budget());
        long time = allowance.budget().maxNanos();
        period = Math.max(1, Math.min(options.periodNanos(), time / LEAST_PERIODS));
        lastCall = time - Math.min(LONGEST_WAIT_NANOS, time / LEAST_PERIODS);
        workersSum = new TreeTop<>();
        summedAt = 0;
        total = null;
        isSplit = false;
        local = 0;
        reissued = 0;
    }

    @Override
    public void run(Allowance allowance) {
        boolean isPaused = false;
        try {
            exchange(allowance);
            isPaused = done() < allowance.budget().maxSimulations() && !allowance.isOver();
            if (!isPaused) {
                collect(allowance);
            }
            sumNews(allowance);
        } finally {
            if (!isPaused) {
                group.close();
            }
        }
    }

    @Override
    public Decision.Builder<A> decide() {
        Decision<A> merged = tree.decide().build();
        List<SliceReport<A>> reports =
                Stream.concat(reports(), Stream.of(tree.report(0))).toList();
        List<A> line = reports.stream()
                .map(SliceReport::line)
                .filter(each -> !each.isEmpty() && each.get(0).equals(merged.action()))
                .max(Comparator.comparingInt(List::size))
                .orElse(merged.principalVariation());
        return merged.toBuilder()
                .principalVariation(line)
                .nodes(reports.stream().mapToLong(SliceReport::nodes).sum())
                .cutOffs(reports.stream().mapToLong(SliceReport::cutOffs).sum())
                .detail(details.apply(group.counts(local, reissued)));
    }

    @Override
    public void reset() {
        tree.reset();
        memory++;
    }

    /** Returns when the search is over, or when it is paused or spent and every slice has been reported. */
    private void exchange(Allowance allowance) {
        while (true) {
            poll(allowance);
            if (now >= lastCall && done() > 0 && granted() == 0) {
                allowance.stop(StopReason.TIME);
            }
            if (allowance.isOver() || (allowance.remaining() == 0 && granted() == 0)) {
                return;
            }
            boolean wantsMore = allowance.remaining() > 0 && (now < lastCall || granted() == 0);
            if (!wantsMore || !issue(allowance)) {
                group.idle();
            }
        }
    }

    /** Ends the slices that are running, and waits a little for their reports. */
    private void collect(Allowance allowance) {
        group.close();
        long time = allowance.budget().maxNanos();
        // A budget of zero answers from memory, and that is on the workers.
        boolean asksMemory = time == 0 || allowance.budget().maxSimulations() == 0;
        long limit = Math.min(now + LONGEST_WAIT_NANOS, asksMemory ? Long.MAX_VALUE : time);
        while (now < limit && (granted() > 0 || (asksMemory && group.has(RemoteWorker.State.OPENING)))) {
            group.idle();
            poll(allowance);
        }
        long unreported =
                group.workers().stream().mapToLong(RootWorker::withdraw).sum();
        if (done() == 0 && unreported > 0 && allowance.elapsedNanos() >= time) {
            // Any time at all promises one simulation.
            unreported -= searchAlone(Budget.simulations(1));
        }
        allowance.giveBack(unreported);
    }

    private void poll(Allowance allowance) {
        now = allowance.elapsedNanos();
        group.poll(now);
        for (RootWorker<A> worker : group.workers()) {
            if (worker.isReady() && timeout.isOverdue(worker.lateness(now))) {
                // Its answer will be dropped unread. Without this, slow simulations would lose every worker for good.
                timeout.record(worker.lateness(now));
                worker.state = RemoteWorker.State.LOST;
            }
            if (worker.state == RemoteWorker.State.LOST) {
                reissued += worker.slicesOut();
                allowance.giveBack(worker.withdraw());
            }
        }
        // A sum costs as much as all reports together, so it is not made for each.
        if (now - summedAt >= period / SUMS_A_PERIOD || granted() == 0) {
            sumNews(allowance);
        }
    }

    private void sumNews(Allowance allowance) {
        if (!hasNews) {
            return;
        }
        hasNews = false;
        summedAt = now;
        workersSum = TreeTop.sum(reports().map(SliceReport::own).toList());
        total = null;
        group.workers().forEach(worker -> worker.summed = worker.report == null ? Slice.NONE : worker.report.slice());
        tree.replaceOthers(workersSum);
        tree.stopIfSettled(allowance, done(), granted());
    }

    /** Returns whether there was anything to do. */
    private boolean issue(Allowance allowance) {
        long nanos = Math.max(1, Math.min(period, lastCall - now));
        if (!group.has(RemoteWorker.State.READY)) {
            return group.hasOpened(now) && sliceAlone(nanos, allowance);
        } else if (!options.exchanges() && !split(allowance.remaining())) {
            return false;
        }
        boolean hasSent = false;
        for (int index = 0; index < group.workers().size(); index++) {
            RootWorker<A> worker = group.workers().get(index);
            // First slices differ in length, so that reports come in evenly and few workers act on the same sum.
            long length = worker.hasHadSlice()
                    ? nanos
                    : nanos - nanos * index / group.workers().size();
            long share = worker.wantsSlice(now) ? Math.min(share(worker, allowance), worker.grantSize(length)) : 0;
            long granted = share > 0 ? allowance.tryBegin(share) : 0;
            if (granted > 0) {
                send(worker, worker.grant(granted, now, length), allowance);
                hasSent = true;
            }
        }
        return hasSent;
    }

    /** Splits the budget among the workers, once they are all there, and returns whether it is split. */
    private boolean split(long simulations) {
        if (!isSplit && group.hasOpened(now)) {
            isSplit = true;
            List<RootWorker<A>> ready =
                    group.workers().stream().filter(RemoteWorker::isReady).toList();
            for (int index = 0; index < ready.size(); index++) {
                ready.get(index).quota = simulations / ready.size() + (index < simulations % ready.size() ? 1 : 0);
            }
        }
        return isSplit;
    }

    private long share(RootWorker<A> worker, Allowance allowance) {
        if (isSplit && allowance.budget().maxSimulations() != Budget.UNLIMITED && !group.has(RemoteWorker.State.LOST)) {
            return worker.quota - worker.simulations - worker.granted();
        }
        long live = group.workers().stream()
                .filter(each -> each.state != RemoteWorker.State.LOST)
                .count();
        // Half, so that a worker's second slice finds something left.
        return (allowance.remaining() + granted() - 1) / (2 * live) + 1;
    }

    private void send(RootWorker<A> worker, RootWorker.Grant grant, Allowance allowance) {
        if (total == null) {
            total = format.encode(options.exchanges() ? TreeTop.sum(List.of(workersSum, tree.own())) : new TreeTop<>());
        }
        MessageWriter request = group.newRequest(Header.RequestType.SLICE);
        new Slice(grant.slice(), grant.simulations(), grant.nanos(), worker.summed).write(request);
        request.write(total, 0, total.length);
        group.send(worker, request, reply -> {
            timeout.record(now - grant.dueAt());
            allowance.giveBack(worker.accept(readReport(reply), now));
            reply.expectEnd();
        });
    }

    private boolean sliceAlone(long nanos, Allowance allowance) {
        long granted = allowance.tryBegin(allowance.remaining());
        Budget slice = Budget.simulations(granted)
                .or(Budget.time(Duration.ofNanos(Math.min(nanos, LOCAL_SLICE_NANOS))))
                .or(Budget.until(allowance.budget()::conditionHolds));
        allowance.giveBack(granted - searchAlone(slice));
        return true;
    }

    private long searchAlone(Budget budget) {
        long ran = tree.run(budget);
        local += ran;
        hasNews = true;
        return ran;
    }

    private SliceReport<A> readReport(MessageReader reply) {
        hasNews = true;
        return format.readReport(reply);
    }

    private Stream<SliceReport<A>> reports() {
        return group.workers().stream().map(worker -> worker.report).filter(Objects::nonNull);
    }

    private long done() {
        return local
                + group.workers().stream()
                        .mapToLong(worker -> worker.simulations)
                        .sum();
    }

    private long granted() {
        return group.workers().stream().mapToLong(RootWorker::granted).sum();
    }
}
