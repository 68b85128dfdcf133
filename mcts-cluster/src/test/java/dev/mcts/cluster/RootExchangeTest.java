package dev.mcts.cluster;

import static dev.mcts.cluster.ScriptedCluster.MILLISECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.cluster.ScriptedCluster.Scheme;
import dev.mcts.cluster.spi.Codec;
import dev.mcts.cluster.spi.Transport;
import dev.mcts.core.UctSetup;
import dev.mcts.core.internal.remote.RemoteSetup;
import dev.mcts.core.internal.remote.RootTree;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RootExchangeTest {
    @Test
    void importsAreReplacedAndNeverExported() {
        RootTree<Integer, Integer> a = banditTree(0.6, 10);
        RootTree<Integer, Integer> b = banditTree(0.4, 20);

        for (int exchange = 0; exchange < 5; exchange++) {
            a.replaceOthers(b.report(0).own());
            b.replaceOthers(a.report(0).own());
        }

        assertThat(a.report(0).own().visits(0)).isEqualTo(10);
        assertThat(b.report(0).own().mean(0)).isCloseTo(0.4, within(1e-12));
        assertThat(List.of(a, b)).allSatisfy(tree -> {
            Decision<Integer> decision = tree.decide().build();
            assertThat(ScriptedCluster.visits(decision)).isEqualTo(30);
            assertThat(decision.value()).isCloseTo(14.0 / 30, within(1e-12));
        });
    }

    @Test
    void workersSelectOnEveryonesVisitsAndSoWasteFewerOnBadMoves() {
        ToLongFunction<Scheme> wasted = scheme -> {
            ScriptedCluster cluster = new ScriptedCluster("a", "b", "c", "d", "e", "f", "g", "h");
            return 16_000
                    - cluster.planner(scheme)
                            .search("", Budget.simulations(16_000))
                            .actions()
                            .get(0)
                            .visits();
        };

        assertThat(2 * wasted.applyAsLong(Scheme.ROOT)).isLessThan(wasted.applyAsLong(Scheme.ROOT_WITHOUT_EXCHANGE));
    }

    @Test
    void importedProofsSettleTheRoot() {
        RootTree<Integer, Integer> solved = lostNimTree();
        solved.run(Budget.simulations(100_000));
        RootTree<Integer, Integer> fresh = lostNimTree();
        fresh.replaceOthers(solved.report(0).own());

        assertThat(fresh.run(Budget.simulations(100))).isZero();
        assertThat(fresh.decide().build().actions()).allMatch(ActionStats::isProven);
    }

    @Test
    @Timeout(60)
    void overlappingRequestsOnRealThreadsMeetTheBudget() throws InterruptedException {
        ProblemDefinition<String, Integer> definition =
                ProblemDefinition.of("moves", 1, ScriptedCluster.TEXT, Codec.integers(), parameters -> quick());
        SearchWorker worker = SearchWorker.of(2, definition);
        ExecutorService pool = Executors.newFixedThreadPool(worker.threads() + 1);
        Transport transport = new Transport() {
            @Override
            public List<String> workers() {
                return List.of("threads");
            }

            @Override
            public CompletionStage<byte[]> send(String name, byte[] request) {
                return CompletableFuture.supplyAsync(() -> worker.handle(request), pool);
            }
        };
        try {
            for (Workers<String, Integer> workers : List.of(
                    Workers.root(transport, definition).exchangeEvery(Duration.ofNanos(MILLISECOND)),
                    Workers.leaves(transport, definition))) {
                ScriptedCluster.assertCounts(
                        quick().workers(workers).build().search("", Budget.simulations(10_000)), 10_000);
            }
        } finally {
            pool.shutdown();
        }
        assertThat(pool.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
    }

    private static UctSetup<String, Integer> quick() {
        return Problems.uct()
                .problem(new ScriptedCluster.Moves())
                .rolloutLimit(0)
                .evaluator((moves, player) -> moves.hashCode() % 7);
    }

    private static RootTree<Integer, Integer> banditTree(double reward, int simulations) {
        RootTree<Integer, Integer> tree =
                tree(Problems.uct().problem(new Problems.Bandit(ActionSpace.range(0, 0), reward)), 0);
        tree.run(Budget.simulations(simulations));
        return tree;
    }

    private static RootTree<Integer, Integer> lostNimTree() {
        return tree(Problems.uct().problem(new Problems.Nim()), Problems.Nim.start(8));
    }

    private static RootTree<Integer, Integer> tree(UctSetup<Integer, Integer> setup, int root) {
        RemoteSetup<Integer, Integer> remote = setup.forWorkers();
        RootTree<Integer, Integer> tree = remote.newRootTree(1, remote.newSimulator(), remote.newGenerator(1));
        tree.start(root);
        return tree;
    }
}
