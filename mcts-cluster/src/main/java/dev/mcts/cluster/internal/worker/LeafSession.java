package dev.mcts.cluster.internal.worker;

import dev.mcts.cluster.internal.wire.Header;
import dev.mcts.cluster.internal.wire.LeafFormat;
import dev.mcts.cluster.internal.wire.MessageReader;
import dev.mcts.cluster.internal.wire.MessageWriter;
import dev.mcts.cluster.internal.wire.Opening;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Values leaves, as many requests at once as the worker has threads. */
final class LeafSession<S, A> extends Session<S, A> {
    private record Root<S>(long search, S state) {}

    /** What one thread needs. */
    private record Tools<S, A>(LeafFormat<S, A> format, Rollout<S> rollout, Returns returns) {}

    private final boolean isTraced;
    private final Semaphore running;
    private final Queue<Tools<S, A>> spareTools = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Root<S> root;

    LeafSession(Recipe<S, A> recipe, int threads, boolean isTraced) {
        super(recipe, threads);
        this.isTraced = isTraced;
        running = new Semaphore(threads, true);
        spareTools.add(newTools());
    }

    @Override
    synchronized boolean begin(long search, Opening opening, S state, MessageWriter reply) {
        Root<S> current = root;
        if (current != null && current.search > search) {
            return false;
        }
        root = new Root<>(search, state);
        return true;
    }

    @Override
    boolean work(Header header, MessageReader request, MessageWriter reply) {
        Root<S> current = root;
        if (header.kind() != Header.Kind.LEAVES || current == null || current.search != header.search()) {
            return false;
        }
        running.acquireUninterruptibly();
        try {
            Tools<S, A> tools = Objects.requireNonNullElseGet(spareTools.poll(), this::newTools);
            boolean isDone = value(current, tools, request, reply);
            spareTools.add(tools);
            return isDone;
        } finally {
            running.release();
        }
    }

    private boolean value(Root<S> from, Tools<S, A> tools, MessageReader request, MessageWriter reply) {
        long start = now();
        UniformRandomProvider rng = remote.newGenerator(request.bits());
        while (request.flag()) {
            if (hasEnded(from.search)) {
                return false;
            }
            int stepsLeft = request.count(Integer.MAX_VALUE);
            tools.rollout.run(tools.format.readLeaf(request, from.state, rng), stepsLeft, rng, tools.returns);
            tools.format.writeReturns(reply, tools.returns);
        }
        request.expectEnd();
        reply.count(Math.max(0, now() - start));
        return true;
    }

    /** Users' factories are not promised to be safe for threads. */
    private synchronized Tools<S, A> newTools() {
        Simulator<S, A> simulator = remote.newSimulator();
        return new Tools<>(
                new LeafFormat<>(codecs, simulator),
                remote.newRollout(simulator, isTraced),
                new Returns(simulator.players()));
    }
}
