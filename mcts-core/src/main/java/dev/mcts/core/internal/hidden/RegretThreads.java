package dev.mcts.core.internal.hidden;

import dev.mcts.core.internal.run.PaddedGenerator;
import dev.mcts.core.spi.Allowance;
import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;

/** Runs the iterations of a regret search, on as many threads as the planner has. */
final class RegretThreads<S> {
    /** One iteration, which returns whether it stopped in a live state. Threads call it at once. */
    interface Iteration<S> {
        boolean run(Rollout<S> rollout, Returns returns, UniformRandomProvider rng);
    }

    private record Own<S>(Rollout<S> rollout, Returns returns, UniformRandomProvider rng) {}

    private final List<Own<S>> threads = new ArrayList<>();
    private final AtomicLong cutOffs = new AtomicLong();

    RegretThreads(int count, int players, Supplier<Rollout<S>> rollouts, UniformRandomProvider rng) {
        while (threads.size() < count) {
            threads.add(new Own<>(
                    rollouts.get(), new Returns(players), count == 1 ? rng : new PaddedGenerator(rng.nextLong())));
        }
    }

    void begin() {
        cutOffs.set(0);
    }

    long cutOffs() {
        return cutOffs.get();
    }

    /** Runs one that the caller has counted. */
    void runOne(Iteration<S> iteration) {
        run(iteration, threads.get(0));
    }

    void run(Allowance allowance, Iteration<S> iteration) {
        if (threads.size() == 1) {
            run(allowance, iteration, 0);
        } else if (allowance.remaining() > 0) {
            allowance.runOnThreads(threads.size(), (share, thread) -> run(share, iteration, thread));
        }
    }

    private void run(Allowance allowance, Iteration<S> iteration, int thread) {
        while (allowance.tryBegin()) {
            run(iteration, threads.get(thread));
        }
    }

    private void run(Iteration<S> iteration, Own<S> own) {
        if (iteration.run(own.rollout, own.returns, own.rng)) {
            cutOffs.incrementAndGet();
        }
    }
}
