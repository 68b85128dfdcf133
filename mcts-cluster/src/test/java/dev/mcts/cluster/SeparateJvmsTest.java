package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.BEST;
import static dev.mcts.cluster.ScriptedCluster.MILLISECOND;
import static dev.mcts.cluster.ScriptedCluster.assertCounts;
import static dev.mcts.cluster.ScriptedCluster.report;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Real members in JVMs of their own, on loopback. Both schemes search at once, since each JVM takes seconds to start. */
class SeparateJvmsTest {
    /** The first workers would need minutes for so many, so the searches last until the quick newcomer has come. */
    private static final int BUDGET = 30_000;

    private static final long SLOW = 20 * MILLISECOND;

    private final String name = "test-" + UUID.randomUUID();
    private final Counting game = new Counting(SLOW);
    private final ExecutorService callers = Executors.newCachedThreadPool();

    private record Running(CompletableFuture<Long> victimsWork, CompletableFuture<Decision<Integer>> decision) {}

    @AfterEach
    void endTheSearches() {
        callers.shutdownNow();
    }

    @Test
    @Timeout(600)
    void bothSchemesMeetTheBudgetWhileOneWorkerIsKilledAndAnotherJoins() throws Exception {
        try (Cluster cluster = Members.quiet(name).start();
                WorkerProcess victim = new WorkerProcess(name, cluster.address(), SLOW);
                WorkerProcess survivor = new WorkerProcess(name, cluster.address(), SLOW)) {
            String victimsName = victim.name(cluster);
            String survivorsName = survivor.name(cluster);
            List<Running> searches = List.of(
                    start(Workers.root(cluster, game.definition()), 0, victimsName),
                    start(Workers.leaves(cluster, game.definition()), 1, victimsName));
            for (Running search : searches) {
                CompletableFuture.anyOf(search.victimsWork, search.decision).get();
            }

            victim.kill();
            try (WorkerProcess newcomer = new WorkerProcess(name, cluster.address(), 0)) {
                String newcomersName = newcomer.name(cluster);
                for (int root = 0; root < searches.size(); root++) {
                    Decision<Integer> decision = searches.get(root).decision.get();
                    WorkerReport report = report(decision);

                    assertCounts(decision, BUDGET);
                    assertThat(decision.action()).isEqualTo(BEST);
                    assertThat(report.lostWorkers()).containsExactly(victimsName);
                    assertThat(report.simulationsByWorker().get(victimsName))
                            .isGreaterThanOrEqualTo(
                                    searches.get(root).victimsWork.get());
                    assertThat(report.simulationsByWorker().get(survivorsName))
                            .isPositive()
                            .isEqualTo(survivor.rollouts(root));
                    assertThat(report.simulationsByWorker().get(newcomersName))
                            .isPositive()
                            .isEqualTo(newcomer.rollouts(root));
                }
            }
        }
    }

    private Running start(Workers<String, Integer> workers, int root, String victim) {
        CompletableFuture<Long> victimsWork = new CompletableFuture<>();
        return new Running(
                victimsWork,
                CompletableFuture.supplyAsync(
                        () -> game.setup()
                                .workers(workers)
                                .build()
                                .search(
                                        Counting.ROOTS[root],
                                        Budget.simulations(BUDGET),
                                        Duration.ofMillis(100),
                                        soFar -> {
                                            long counted = report(soFar)
                                                    .simulationsByWorker()
                                                    .getOrDefault(victim, 0L);
                                            if (counted > 0) {
                                                victimsWork.complete(counted);
                                            }
                                        }),
                        callers));
    }
}
