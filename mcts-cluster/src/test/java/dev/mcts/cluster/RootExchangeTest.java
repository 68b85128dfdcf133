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
import dev.mcts.core.internal.remote.Branch;
import dev.mcts.core.internal.remote.Branches;
import dev.mcts.core.internal.remote.RemoteSetup;
import dev.mcts.core.internal.remote.RootTree;
import dev.mcts.core.internal.remote.TreeTop;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RootExchangeTest {
    @Test
    void importsAreReplacedAndNeverExported() {
        RootTree<Integer, Integer> a = banditTree(0.6, 10);
        RootTree<Integer, Integer> b = banditTree(0.4, 20);

        for (int exchange = 0; exchange < 5; exchange++) {
            a.replaceOthers(b.own());
            b.replaceOthers(a.own());
        }

        assertThat(a.own().root().visits()).isEqualTo(10);
        assertThat(b.own().root().get(0).mean()).isCloseTo(0.4, within(1e-12));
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
    void aSumLessOneTermIsTheOtherAtEveryLevel() {
        RootTree<String, Integer> a = tree(quick(), "", 1);
        RootTree<String, Integer> b = tree(quick(), "", 2);
        a.run(Budget.simulations(150));
        b.run(Budget.simulations(250));
        TreeTop<Integer> sum = TreeTop.sum(List.of(a.own(), b.own()));
        sum.subtract(a.own());

        Map<String, Branch<Integer>> expected = visited(b.own());
        assertThat(expected).hasSize(250);
        assertThat(visited(sum)).hasSameSizeAs(expected).allSatisfy((line, branch) -> {
            assertThat(branch.visits()).isEqualTo(expected.get(line).visits());
            assertThat(branch.mean()).isCloseTo(expected.get(line).mean(), within(1e-9));
        });
    }

    @Test
    void aLargeTreeSharesOnlyItsMostVisitedNodes() {
        RootTree<String, Integer> tree = tree(quick(), "", 1);
        tree.run(Budget.simulations(5_000));
        Collection<Branch<Integer>> shared = visited(tree.own()).values();

        assertThat(shared).hasSizeBetween(TreeTop.MOST_EDGES, TreeTop.MOST_EDGES + 4);
        long leastOpened = shared.stream()
                .filter(branch -> branch.below() != null)
                .mapToLong(Branch::visits)
                .min()
                .orElseThrow();
        assertThat(shared).allMatch(branch -> branch.below() != null || branch.visits() <= leastOpened);
    }

    @Test
    void aNewTreeGoesOnWhereTheOthersHaveGotTo() {
        RootTree<String, Integer> old = tree(quick(), "", 1);
        old.run(Budget.simulations(500));
        RootTree<String, Integer> fresh = tree(quick(), "", 2);
        fresh.joinOthers(old.own(), 0);
        fresh.run(Budget.simulations(1));

        // One simulation has valued a state that the other tree never saw, and counts only for itself.
        assertThat(visited(fresh.own()).keySet())
                .hasSizeGreaterThan(3)
                .filteredOn(line -> !visited(old.own()).containsKey(line))
                .hasSize(1);
        assertThat(visited(fresh.own()).values()).allMatch(branch -> branch.visits() == 1);
    }

    @Test
    void importsOutlastRecyclingAndCountOnceForAnActionListedTwice() {
        UctSetup<String, Integer> setup = Problems.uct()
                .maxNodes(100)
                .problem(new ScriptedCluster.Moves() {
                    @Override
                    public List<Integer> actions(String moves) {
                        return List.of(0, 1, 1, 2);
                    }
                })
                .rolloutLimit(0)
                .evaluator((moves, player) -> moves.hashCode() % 7);
        RootTree<String, Integer> a = tree(setup, "", 1);
        RootTree<String, Integer> b = tree(setup, "", 2);
        a.run(Budget.simulations(300));
        b.joinOthers(a.own(), 0.5);
        b.run(Budget.simulations(400));

        assertThat(ScriptedCluster.visits(b.decide().build())).isEqualTo(700);
        assertThat(b.own().root().visits()).isEqualTo(400);
    }

    @Test
    void manyWorkersWithFewSimulationsEachStillGrowOneLargeTree() {
        ToLongFunction<Scheme> distinctLeaves = scheme -> {
            ScriptedCluster cluster = new ScriptedCluster(
                    IntStream.range(0, 32).mapToObj(n -> "w" + n).toArray(String[]::new));
            Set<String> leaves = new HashSet<>();
            cluster.onRollout = leaves::add;
            cluster.planner(scheme).search("", Budget.time(Duration.ofMillis(50)));
            return leaves.size();
        };

        assertThat(distinctLeaves.applyAsLong(Scheme.ROOT))
                .isGreaterThan(2 * distinctLeaves.applyAsLong(Scheme.ROOT_WITHOUT_EXCHANGE));
    }

    @Test
    void importedProofsSettleTheRoot() {
        RootTree<Integer, Integer> solved = lostNimTree();
        solved.run(Budget.simulations(100_000));
        RootTree<Integer, Integer> fresh = lostNimTree();
        fresh.replaceOthers(solved.own());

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
                tree(Problems.uct().problem(new Problems.Bandit(ActionSpace.range(0, 0), reward)), 0, 1);
        tree.run(Budget.simulations(simulations));
        return tree;
    }

    private static RootTree<Integer, Integer> lostNimTree() {
        return tree(Problems.uct().problem(new Problems.Nim()), Problems.Nim.start(8), 1);
    }

    private static <S> RootTree<S, Integer> tree(UctSetup<S, Integer> setup, S root, long seed) {
        RemoteSetup<S, Integer> remote = setup.forWorkers();
        RootTree<S, Integer> tree = remote.newRootTree(1, remote.newSimulator(), remote.newGenerator(seed));
        tree.start(root);
        return tree;
    }

    /** Returns the edges that have visits, by the moves that lead through them. */
    private static Map<String, Branch<Integer>> visited(TreeTop<Integer> top) {
        Map<String, Branch<Integer>> found = new HashMap<>();
        addVisited("", top.root(), found);
        return found;
    }

    private static void addVisited(String line, Branches<Integer> node, Map<String, Branch<Integer>> found) {
        for (int index = 0; node != null && index < node.size(); index++) {
            Branch<Integer> branch = node.get(index);
            if (branch.visits() > 0) {
                found.put(line + branch.action(), branch);
            }
            addVisited(line + branch.action(), branch.below(), found);
        }
    }
}
