package dev.mcts.cluster.internal.coordinator;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.StopReason;
import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.Opening;
import dev.mcts.cluster.internal.wire.RootFormat;
import dev.mcts.cluster.internal.wire.Slice;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.internal.remote.RootRecord;
import dev.mcts.core.internal.remote.RootTree;
import dev.mcts.core.internal.remote.SliceReport;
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

/**
 * Root parallelism: every worker grows its own tree. Once a period each gets a slice, which is a grant of simulations
 * and the sum of everyone else's root statistics, and answers with its own totals. Totals replace and are never added
 * to, so no lost, repeated or reordered message can count a simulation twice.
 *
 * <p>The coordinator has a tree too. It imports the workers' totals, and so gives the answer by the planner's usual
 * rules; it is searched only while there is no worker.
 */
public final class RootExchange<S, A> implements Search<S, A> {
    private static final long LONGEST_WAIT_NANOS = 50_000_000;
    private static final long LOCAL_SLICE_NANOS = 20_000_000;
    private static final int LEAST_PERIODS = 10;

    private final RootTree<S, A> tree;
    private final Simulator<S, A> simulator;
    private final UniformRandomProvider rng;
    private final Codec<A> actionCodec;
    private final RootOptions options;
    private final boolean reuses;
    private final Function<Tally, ?> details;
    private final Roster<S, A, RootLink<A>> roster;
    private final Patience patience = new Patience();

    private long memory;
    private long now;
    private long period;

    /** When the last slices end, leaving their reports time to arrive. */
    private long lastCall;

    private boolean hasNews;
    private boolean isSplit;
    private long local;
    private long reissued;

    public RootExchange(
            RootTree<S, A> tree,
            Simulator<S, A> simulator,
            UniformRandomProvider rng,
            Contact<S, A> contact,
            RootOptions options,
            boolean reuses,
            Function<Tally, ?> details) {
        this.tree = tree;
        this.simulator = simulator;
        this.rng = rng;
        this.options = options;
        this.reuses = reuses;
        this.details = details;
        actionCodec = contact.codecs().actions();
        roster = new Roster<>(contact, simulator, RootLink::new, (link, reply) -> link.report = readReport(reply));
    }

    @Override
    public void start(S root, Allowance allowance) {
        if (allowance.remaining() > 0) {
            simulator.checkStates(root, reuses || simulator.hasChance());
        }
        tree.start(root);
        memory += reuses ? 0 : 1;
        roster.open(root, Opening.Job.ROOT, rng.nextLong(), memory, allowance.budget());
        long time = allowance.budget().maxNanos();
        period = Math.max(1, Math.min(options.periodNanos(), time / LEAST_PERIODS));
        lastCall = time - Math.min(LONGEST_WAIT_NANOS, time / LEAST_PERIODS);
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
        } finally {
            if (!isPaused) {
                roster.close();
            }
        }
    }

    @Override
    public Decision.Builder<A> decide() {
        Decision<A> merged = tree.decide().build();
        List<SliceReport<A>> reports = Stream.concat(reports(roster.links()), Stream.of(tree.report(0)))
                .toList();
        List<A> line = reports.stream()
                .map(SliceReport::line)
                .filter(each -> !each.isEmpty() && each.get(0).equals(merged.action()))
                .max(Comparator.comparingInt(List::size))
                .orElse(merged.principalVariation());
        return merged.toBuilder()
                .principalVariation(line)
                .nodes(reports.stream().mapToLong(SliceReport::nodes).sum())
                .cutOffs(reports.stream().mapToLong(SliceReport::cutOffs).sum())
                .detail(details.apply(roster.tally(local, reissued)));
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
                roster.idle();
            }
        }
    }

    /** Ends the slices that are running, and waits a little for their reports. */
    private void collect(Allowance allowance) {
        roster.close();
        long time = allowance.budget().maxNanos();
        // A budget of zero answers from memory, and that is on the workers.
        boolean asksMemory = time == 0 || allowance.budget().maxSimulations() == 0;
        long limit = Math.min(now + LONGEST_WAIT_NANOS, asksMemory ? Long.MAX_VALUE : time);
        while (now < limit && (granted() > 0 || (asksMemory && roster.has(Link.State.OPENING)))) {
            roster.idle();
            poll(allowance);
        }
        long unreported = roster.links().stream().mapToLong(RootLink::withdraw).sum();
        if (done() == 0 && unreported > 0 && allowance.elapsedNanos() >= time) {
            // Any time at all promises one simulation.
            unreported -= searchAlone(Budget.simulations(1));
        }
        allowance.giveBack(unreported);
    }

    private void poll(Allowance allowance) {
        now = allowance.elapsedNanos();
        roster.poll(now);
        for (RootLink<A> link : roster.links()) {
            if (link.isReady() && patience.isOverdue(link.lateness(now))) {
                // Its answer will be dropped unread. Without this, slow simulations would lose every worker for good.
                patience.record(link.lateness(now));
                link.state = Link.State.LOST;
            }
            if (link.state == Link.State.LOST) {
                reissued += link.slicesOut();
                allowance.giveBack(link.withdraw());
            }
        }
        if (hasNews) {
            hasNews = false;
            tree.replaceOthers(sum(reports(roster.links())));
            tree.stopIfSettled(allowance, done(), granted());
        }
    }

    /** Returns whether there was anything to do. */
    private boolean issue(Allowance allowance) {
        long nanos = Math.max(1, Math.min(period, lastCall - now));
        if (!roster.has(Link.State.READY)) {
            return roster.isAssembled(now) && sliceAlone(nanos, allowance);
        } else if (!options.exchanges() && !split(allowance.remaining())) {
            return false;
        }
        boolean hasSent = false;
        for (RootLink<A> link : roster.links()) {
            long share = link.wantsSlice(now) ? Math.min(share(link, allowance), link.appetite(nanos)) : 0;
            long granted = share > 0 ? allowance.tryBegin(share) : 0;
            if (granted > 0) {
                send(link, link.grant(granted, now, nanos), allowance);
                hasSent = true;
            }
        }
        return hasSent;
    }

    /** Splits the budget among the workers, once they are all there, and returns whether it is split. */
    private boolean split(long simulations) {
        if (!isSplit && roster.isAssembled(now)) {
            isSplit = true;
            List<RootLink<A>> ready =
                    roster.links().stream().filter(Link::isReady).toList();
            for (int index = 0; index < ready.size(); index++) {
                ready.get(index).quota = simulations / ready.size() + (index < simulations % ready.size() ? 1 : 0);
            }
        }
        return isSplit;
    }

    private long share(RootLink<A> link, Allowance allowance) {
        if (isSplit && allowance.budget().maxSimulations() != Budget.UNLIMITED && !roster.has(Link.State.LOST)) {
            return link.quota - link.simulations - link.granted();
        }
        long workers = roster.links().stream()
                .filter(each -> each.state != Link.State.LOST)
                .count();
        // Half, so that a worker's second slice finds something left.
        return (allowance.remaining() + granted() - 1) / (2 * workers) + 1;
    }

    private void send(RootLink<A> link, RootLink.Grant grant, Allowance allowance) {
        RootRecord others = new RootRecord(tree.actions());
        if (options.exchanges()) {
            others = sum(reports(
                    roster.links().stream().filter(each -> !each.equals(link)).toList()));
            others.add(tree.report(0).own());
        }
        MessageWriter request = roster.newRequest(Header.Kind.SLICE);
        new Slice(grant.slice(), grant.simulations(), grant.nanos(), others).write(request, simulator.players());
        roster.send(link, request, reply -> {
            patience.record(now - grant.dueAt());
            allowance.giveBack(link.accept(readReport(reply), now));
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
        return RootFormat.readReport(reply, tree.actions(), simulator.players(), actionCodec);
    }

    private Stream<SliceReport<A>> reports(List<RootLink<A>> links) {
        return links.stream().map(link -> link.report).filter(Objects::nonNull);
    }

    private RootRecord sum(Stream<SliceReport<A>> reports) {
        RootRecord sum = new RootRecord(tree.actions());
        reports.forEachOrdered(report -> sum.add(report.own()));
        return sum;
    }

    private long done() {
        return local
                + roster.links().stream().mapToLong(link -> link.simulations).sum();
    }

    private long granted() {
        return roster.links().stream().mapToLong(RootLink::granted).sum();
    }
}
