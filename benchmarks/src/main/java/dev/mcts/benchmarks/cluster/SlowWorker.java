package dev.mcts.benchmarks.cluster;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.cluster.Cluster;
import dev.mcts.cluster.ProblemDefinition;
import dev.mcts.cluster.SearchWorker;
import dev.mcts.cluster.Workers;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctSetup;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.problems.ConnectFourCodec;
import dev.mcts.examples.programs.cli.MemberOptions;
import dev.mcts.examples.programs.cluster.LocalCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/**
 * Asynchronous against synchronous leaf search on four real members, as one of them slows down. Rollouts sleep for their
 * millisecond, so that the workers need no core each.
 */
public final class SlowWorker {
    private static final int WORKERS = 4;
    private static final long ROLLOUT_NANOS = 1_000_000;
    private static final Budget SECOND = Budget.time(Duration.ofSeconds(1));

    private SlowWorker() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String name = "benchmark-" + UUID.randomUUID();
        Path key = LocalCluster.temporaryKeyFile();
        AtomicLong slowness = new AtomicLong(1);
        List<Cluster> members = new ArrayList<>();
        try (Cluster cluster = MemberOptions.quietMember(name).keyFile(key).start()) {
            for (int worker = 0; worker < WORKERS; worker++) {
                members.add(MemberOptions.quietMember(name)
                        .keyFile(key)
                        .members(cluster.address())
                        .serve(SearchWorker.of(1, definition(worker == 0 ? slowness::get : () -> 1)))
                        .start());
            }
            if (!cluster.awaitWorkers(WORKERS, Duration.ofMinutes(1))) {
                throw new IOException("the workers did not join");
            }
            compare(Workers.leaves(cluster, definition(() -> 1)), slowness);
        } finally {
            members.forEach(Cluster::close);
        }
    }

    private static void compare(Workers<ConnectFourBoard, Integer> leaves, AtomicLong slowness) {
        List<Planner<ConnectFourBoard, Integer>> planners = List.of(
                setup(() -> 1).workers(leaves).build(),
                setup(() -> 1).workers(leaves.inRounds(8)).build());
        planners.forEach(planner -> planner.search(ConnectFourBoard.EMPTY, SECOND));
        System.out.println("Slowness   asynchronous   synchronous   (simulations a second)");
        for (int factor : new int[] {1, 3, 10}) {
            slowness.set(factor);
            double[] rates = Rounds.medians(
                    3,
                    planners.stream()
                            .<LongSupplier>map(planner -> () -> planner.search(ConnectFourBoard.EMPTY, SECOND)
                                    .simulations())
                            .toList());
            System.out.format(
                    Locale.ROOT,
                    "%7dx %,14.0f %,13.0f   ratio %.1f%n",
                    factor,
                    rates[0],
                    rates[1],
                    rates[0] / rates[1]);
        }
    }

    private static ProblemDefinition<ConnectFourBoard, Integer> definition(LongSupplier slowness) {
        return ProblemDefinition.of(
                "sleepy", 1, new ConnectFourCodec(), Codec.integers(), parameters -> setup(slowness));
    }

    private static UctSetup<ConnectFourBoard, Integer> setup(LongSupplier slowness) {
        return Mcts.builder()
                .planner(UCT)
                .reuse(false)
                .problem(new ConnectFour())
                .rolloutFactory(
                        () -> new CostlyRollout(() -> LockSupport.parkNanos(slowness.getAsLong() * ROLLOUT_NANOS)));
    }
}
