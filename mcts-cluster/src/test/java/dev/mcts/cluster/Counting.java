package dev.mcts.cluster;

import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.UctSetup;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;

/**
 * An endless game for real members, which counts the rollouts that it plays. They sleep, so that workers are busy without
 * using a core. Its clock runs ten times slow, so that a loaded machine does not make a worker overdue.
 */
final class Counting {
    /** Two roots, so that a worker can count for two searches at once. */
    static final String[] ROOTS = {"00", "11"};

    final AtomicLongArray rollouts = new AtomicLongArray(ROOTS.length);
    volatile long rolloutNanos;

    Counting(long rolloutNanos) {
        this.rolloutNanos = rolloutNanos;
    }

    ProblemDefinition<String, Integer> definition() {
        return ProblemDefinition.of("counting", 1, ScriptedCluster.TEXT, Codec.integers(), parameters -> setup());
    }

    UctSetup<String, Integer> setup() {
        return Problems.uct()
                .reuse(false)
                .ticker(() -> System.nanoTime() / 10)
                .problem(new ScriptedCluster.Moves())
                .rolloutFactory(() -> (leaf, steps, rng, returns) -> {
                    rollouts.incrementAndGet(leaf.charAt(0) - '0');
                    LockSupport.parkNanos(rolloutNanos);
                    ScriptedCluster.drawWinner(leaf.substring(2), rng, returns);
                });
    }
}
