package dev.mcts.benchmarks.cluster;

import static dev.mcts.core.Planners.UCT;

import dev.mcts.api.Budget;
import dev.mcts.api.Planner;
import dev.mcts.cluster.Cluster;
import dev.mcts.cluster.ProblemDefinition;
import dev.mcts.cluster.Workers;
import dev.mcts.core.Mcts;
import dev.mcts.core.UctSetup;
import dev.mcts.examples.Main;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import dev.mcts.examples.problems.ConnectFourCodec;
import dev.mcts.examples.programs.cli.CpuTime;
import dev.mcts.examples.programs.cluster.LocalCluster;
import dev.mcts.examples.programs.go.GoSettings;
import dev.mcts.go.Position;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;

/** Simulations a second on two threads and on two worker processes, over those of one thread. It needs two idle cores. */
public final class TwoCores {
    private static final Budget HALF_SECOND = Budget.time(Duration.ofMillis(500));

    /** Of root search alone: two busy workers leave their compilers no core, so they take many seconds to warm up. */
    private static final int WORKERS_WARM_UPS = 24;

    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 5;

    private TwoCores() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (LocalCluster cluster = new LocalCluster(Main.class)) {
            cluster.addWorkers(2);
            System.out.println(
                    "Problem        one thread/s  separate  threads   root  leaves   us: simulation  leaf's descent");
            measure(
                    "Connect Four",
                    threads -> Mcts.builder().planner(UCT).threads(threads).problem(new ConnectFour()),
                    ConnectFourBoard.EMPTY,
                    cluster.member(),
                    ConnectFourCodec.DEFINITION);
            for (int size : new int[] {9, 19}) {
                measure(
                        "Go " + size + "x" + size,
                        threads -> GoSettings.DEFAULT
                                .builder()
                                .search(uct -> uct.threads(threads).stopEarly(false))
                                .setup(),
                        Position.empty(size),
                        cluster.member(),
                        GoSettings.DEFAULT.definition());
            }
        }
    }

    private static <S, A> void measure(
            String name,
            IntFunction<UctSetup<S, A>> setups,
            S start,
            Cluster cluster,
            ProblemDefinition<S, A> definition) {
        LongSupplier alone = counter(setups.apply(1), start);
        LongSupplier other = counter(setups.apply(1), start);
        LongSupplier separate = () -> {
            CompletableFuture<Long> second = CompletableFuture.supplyAsync(other::getAsLong);
            return alone.getAsLong() + second.join();
        };
        LongSupplier leaves = counter(setups.apply(1).workers(Workers.leaves(cluster, definition)), start);
        LongSupplier root = counter(setups.apply(1).workers(Workers.root(cluster, definition)), start);
        List<LongSupplier> rivals = List.of(alone, separate, counter(setups.apply(2), start), root, leaves);
        Rounds.medians(WORKERS_WARM_UPS, List.of(root));
        Rounds.medians(WARM_UPS, rivals);
        double[] counts = Rounds.medians(ROUNDS, rivals);
        System.out.format(
                Locale.ROOT,
                "%-14s %,12.0f %9.2f %8.2f %6.2f %7.2f %16.1f %15.1f%n",
                name,
                2 * counts[0],
                counts[1] / counts[0],
                counts[2] / counts[0],
                counts[3] / counts[0],
                counts[4] / counts[0],
                callersMicrosEach(alone),
                callersMicrosEach(leaves));
    }

    private static <S, A> LongSupplier counter(UctSetup<S, A> setup, S start) {
        Planner<S, A> planner = setup.build();
        return () -> {
            planner.reset();
            return planner.search(start, HALF_SECOND).simulations();
        };
    }

    private static double callersMicrosEach(LongSupplier search) {
        long start = CpuTime.threadNanos();
        long simulations = search.getAsLong();
        return (double) (CpuTime.threadNanos() - start) / 1e3 / (double) simulations;
    }
}
