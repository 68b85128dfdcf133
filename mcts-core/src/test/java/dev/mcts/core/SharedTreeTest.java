package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.DrawnGame.after;
import static dev.mcts.core.fixtures.DrawnGame.end;
import static dev.mcts.core.fixtures.DrawnGame.turn;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.Step;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.DrawnGame;
import dev.mcts.core.fixtures.DrawnGame.Node;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.Nim;
import dev.mcts.core.fixtures.TicTacToe;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedTreeTest {
    @Test
    void threadsLoseNoVisitAndNoReturn() {
        AtomicLong paid = new AtomicLong();
        Mdp<Integer, Integer> coins = Mdps.of(
                1,
                state -> ActionSpace.range(0, 2),
                (state, action, rng) -> {
                    int reward = rng.nextInt(2);
                    paid.addAndGet(reward);
                    return new Step<>(state + 1, reward);
                },
                state -> state == 3);
        Planner<Integer, Integer> planner =
                uct(1).textbook().threads(4).reuse(false).build(coins);
        // The first search also takes steps to check the states.
        planner.search(0, simulations(1));
        paid.set(0);

        Decision<Integer> decision = planner.search(0, simulations(100_000));

        assertThat(visits(decision)).isEqualTo(100_000);
        assertThat(decision.actions().stream()
                        .mapToDouble(stats -> stats.visits() * stats.value())
                        .sum())
                .isCloseTo((double) paid.get(), within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void descentsInFlightTakeDifferentActions(int mover) {
        Node root = turn("", mover, after("a", 9, end("", 0, 0)), after("b", 9, end("", 0, 0)));
        List<String> leaves = Collections.synchronizedList(new ArrayList<>());
        CountDownLatch bothInFlight = new CountDownLatch(2);
        CountDownLatch firstInFlight = new CountDownLatch(1);
        Thread caller = Thread.currentThread();
        Rollout<Node> waiting = (leaf, stepsLeft, rng, returns) -> {
            leaves.add(leaf.name());
            firstInFlight.countDown();
            bothInFlight.countDown();
            await(bothInFlight);
            returns.set(0, -1_000);
            returns.set(1, -1_000);
        };
        // The other thread reads the clock before it descends, and is held there until the caller has descended.
        uct(1).threads(2)
                .ticker(() -> {
                    if (!Thread.currentThread().equals(caller)) {
                        await(firstInFlight);
                    }
                    return 0;
                })
                .problem(DrawnGame.UNBOUNDED)
                .rolloutFactory(() -> waiting)
                .build()
                .search(root, simulations(2));

        assertThat(leaves).containsExactlyInAnyOrder("a", "b");
    }

    @Test
    void aFailureInExpansionOrRolloutLeavesNoMark() {
        for (int failAt = 50; failAt < 80; failAt++) {
            AtomicInteger callsLeft = new AtomicInteger(failAt);
            TicTacToe flaky = new TicTacToe() {
                @Override
                public List<Integer> actions(String board) {
                    if (callsLeft.decrementAndGet() == 0) {
                        throw new ArithmeticException("from the problem");
                    }
                    return super.actions(board);
                }
            };
            List<Double> rootVisitsSeen = Collections.synchronizedList(new ArrayList<>());
            Selection watching = (edges, exploration) -> {
                if (edges.size() == 9) {
                    rootVisitsSeen.add(edges.totalVisits());
                }
                return Selections.ucb1().select(edges, exploration);
            };
            Planner<String, Integer> planner =
                    uct(1).threads(4).selection(watching).build(flaky);

            assertThatThrownBy(() -> planner.search(TicTacToe.EMPTY, simulations(1_000)))
                    .hasMessage("from the problem");

            rootVisitsSeen.clear();
            Decision<Integer> next = planner.search(TicTacToe.EMPTY, simulations(1));
            assertThat(rootVisitsSeen).containsExactly(visits(next) - 1.0);
        }
    }

    @Test
    void aFailureLosesNoFinishedSimulation() {
        AtomicLong finished = new AtomicLong();
        Rollout<HashedGame.Spot> failingOnce = (leaf, stepsLeft, rng, returns) -> {
            if (finished.incrementAndGet() == 20_000) {
                throw new ArithmeticException("from the rollout");
            }
            returns.set(0, rng.nextInt(2));
            returns.set(1, rng.nextInt(2));
        };
        Planner<HashedGame.Spot, Integer> planner = uct(1).threads(3)
                .problem(new HashedGame(1, 2, 3, 1_000, 3))
                .rolloutFactory(() -> failingOnce)
                .build();

        assertThatThrownBy(() -> planner.search(HashedGame.START, simulations(100_000)))
                .hasMessage("from the rollout");

        assertThat(visits(planner.search(HashedGame.START, simulations(0)))).isEqualTo(finished.get() - 1);
    }

    @Test
    void theCapHoldsAndTheTotalIsExact() {
        Decision<Integer> decision = uct(1).threads(4)
                .maxNodes(1_000)
                .build(new HashedGame(1, 2, 5, 12, 3))
                .search(HashedGame.START, simulations(30_000));

        assertThat(decision.nodes()).isLessThanOrEqualTo(1_000);
        assertThat(visits(decision)).isEqualTo(30_000);
    }

    @Test
    void threadsWidenWithoutDuplicates() {
        Decision<Integer> decision = uct(1).threads(4)
                .build(Mdps.oneStep(ActionSpace.<Integer>sampled(rng -> rng.nextInt(150)), arm -> arm))
                .search(0, simulations(40_000));

        assertThat(decision.actions())
                .extracting(ActionStats::action)
                .hasSize(150)
                .doesNotHaveDuplicates();
        assertThat(visits(decision)).isEqualTo(40_000);
    }

    @Test
    void everyThreadTakesPartAndNoneOutlivesTheSearch() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Mdp<Integer, Integer> mdp = Mdps.oneStep(ActionSpace.range(0, 1), arm -> {
            threads.add(Thread.currentThread());
            return arm;
        });

        uct(1).threads(3).build(mdp).search(0, Budget.until(() -> threads.size() == 3));

        assertThat(threads).hasSize(3).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
    }

    @Test
    void anEarlyStopKeepsItsThreadsAndALeadThatCannotBeCaught() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Mdp<Integer, Integer> mdp = Mdps.oneStep(ActionSpace.range(0, 3), arm -> {
            threads.add(Thread.currentThread());
            return arm;
        });

        Decision<Integer> decision =
                uct(1).threads(3).stopEarly(true).build(mdp).search(0, simulations(50_000));

        long lead =
                decision.actions().get(0).visits() - decision.actions().get(1).visits();
        assertThat(threads).hasSizeLessThanOrEqualTo(3);
        assertThat(visits(decision)).isEqualTo(decision.simulations());
        assertThat(lead).isGreaterThan(50_000 - decision.simulations());
    }

    @Test
    void threadsThatRefuteEdgesSideBySideStillSolve() {
        for (int seed = 0; seed < 8; seed++) {
            Decision<Integer> decision =
                    uct(seed).threads(4).build(new Nim()).search(new Nim.Pile(24, 0), simulations(10_000_000));

            assertThat(decision.stopReason()).isEqualTo(StopReason.SOLVED);
            assertThat(decision.value()).isZero();
        }
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(1, TimeUnit.MINUTES)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
