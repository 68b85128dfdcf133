package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.FlatMonteCarlo.FLAT;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.BackgroundSearch;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.Bluff;
import dev.mcts.core.fixtures.HashedGame;
import dev.mcts.core.fixtures.HashedGame.Spot;
import dev.mcts.core.fixtures.Mdps;
import dev.mcts.core.fixtures.Tiger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BackgroundSearchTest {
    private static final HashedGame GAME = new HashedGame(1, 2, 3, 30, 100);
    private static final Budget ENDLESS = Budget.until(() -> false);

    private final AtomicLong clock = new AtomicLong();
    /** An executor whose tasks run only when the test says so. */
    private final Queue<Runnable> queue = new ArrayDeque<>();

    @Test
    void everyKindDecidesAsItDoesInTheForeground() {
        assertSameInSlices(() -> ticking().maxNodes(9_000).build(GAME), HashedGame.START, 5_000);
        assertSameInSlices(() -> ticking().build(Mdps.corridor(5, 1)), 0, 200);
        assertSameInSlices(() -> ticking().build(new Bluff(1, 1)), Bluff.LOW, 200);
        assertSameInSlices(() -> ticking().build(new Tiger(0.85, 1)), Tiger.EVEN, 200);
        assertSameInSlices(
                () -> Mcts.builder()
                        .planner(FLAT)
                        .seed(1)
                        .threads(3)
                        .ticker(() -> clock.addAndGet(1_000_000))
                        .executor(queue::add)
                        .build(Mdps.corridor(3, 1)),
                0,
                200);
    }

    @Test
    void theBestSoFarCanBeReadAndStoppingFreesThePlanner() {
        Planner<Spot, Integer> planner = uct(1).threads(2).build(GAME);
        BackgroundSearch<Integer> search = planner.start(HashedGame.START, ENDLESS);
        waitUntil(() -> search.best().isPresent());
        Decision<Integer> soFar = search.best().orElseThrow();
        assertThatIllegalStateException().isThrownBy(planner::reset);

        Decision<Integer> last = search.stop();

        assertThat(soFar.stopReason()).isEqualTo(StopReason.RUNNING);
        assertThat(last.stopReason()).isEqualTo(StopReason.STOPPED);
        assertThat(last.simulations()).isGreaterThanOrEqualTo(soFar.simulations());
        assertThat(List.of(search.stop(), search.await())).containsOnly(last);
        assertThat(visits(planner.search(HashedGame.START, simulations(5)))).isEqualTo(visits(last) + 5);
    }

    @Test
    void ponderingLeavesAForkJoinPoolToOthersInTurn() {
        ExecutorService pool = Executors.newWorkStealingPool(1);
        BackgroundSearch<Integer> pondering =
                uct(1).executor(pool).maxNodes(10_000).build(GAME).ponder(HashedGame.START);
        try {
            waitUntil(() -> pondering.best().isPresent());
            Future<?> other = pool.submit(() -> {});
            waitUntil(other::isDone);

            assertThat(pondering.isDone()).isFalse();
        } finally {
            pondering.stop();
            pool.shutdown();
        }
    }

    @Test
    void theNextCallEndsPonderingAndInheritsItsTree() {
        Planner<Spot, Integer> planner = uct(1).build(GAME);
        BackgroundSearch<Integer> pondering = planner.ponder(HashedGame.START);
        waitUntil(() -> pondering.best().map(Decision::simulations).orElse(0L) > 500);
        Spot reply = GAME.next(HashedGame.START, pondering.best().orElseThrow().action());

        assertThat(visits(planner.search(reply, simulations(0)))).isGreaterThan(100);
        assertThat(pondering.isDone()).isTrue();
    }

    @Test
    void searchesTakeTurnsOnOneThread() {
        List<BackgroundSearch<Integer>> searches = LongStream.range(0, 20)
                .mapToObj(seed -> ticking().build(GAME).ponder(HashedGame.START))
                .toList();

        for (int slice = 0; slice < 20; slice++) {
            queue.remove().run();
        }

        assertThat(searches).allMatch(search -> search.best().isPresent() && !search.isDone());
    }

    @Test
    void aDeadlineHoldsThoughTheExecutorRunsNothing() {
        Planner<Spot, Integer> planner =
                uct(1).threads(3).ticker(clock::get).executor(queue::add).build(GAME);
        BackgroundSearch<Integer> search = planner.start(HashedGame.START, Budget.time(Duration.ofNanos(100)));
        assertThat(search.isDone()).isFalse();

        clock.set(100);

        assertThat(search.isDone()).isTrue();
        assertThat(search.await().stopReason()).isEqualTo(StopReason.TIME);
        assertThat(planner.start(HashedGame.START, simulations(50)).await().simulations())
                .isEqualTo(50);
        assertThat(planner.ponder(HashedGame.START).stop().simulations()).isZero();
        queue.forEach(Runnable::run);
        assertThat(visits(planner.search(HashedGame.START, simulations(0)))).isEqualTo(51);
    }

    @Test
    void askingMovesASearchThatTheExecutorRefuses() {
        Executor full = task -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.of(full, Runnable::run)) {
            BackgroundSearch<Integer> search =
                    ticking().executor(executor).build(GAME).start(HashedGame.START, simulations(300));
            int asked = 1;
            while (!search.isDone()) {
                asked++;
            }

            assertThat(asked).isGreaterThan(1);
            assertThat(search.await().simulations()).isEqualTo(300);
        }
    }

    @Test
    void aFailureReachesWhoeverAsksNext() {
        RuntimeException planted = new UnsupportedOperationException();
        AtomicBoolean fails = new AtomicBoolean(true);
        Planner<Integer, Integer> planner = ticking().build(bandit(() -> {
            if (fails.getAndSet(false)) {
                throw planted;
            }
        }));

        assertThat(catchThrowable(planner.start(0, ENDLESS)::await)).isSameAs(planted);
        fails.set(true);
        planner.ponder(0);
        List.copyOf(queue).forEach(Runnable::run);
        assertThat(catchThrowable(() -> planner.search(0, simulations(9)))).isSameAs(planted);
        assertThat(planner.search(0, simulations(9)).simulations()).isEqualTo(9);
        assertThatIllegalArgumentException().isThrownBy(() -> planner.ponder(1));
    }

    @Test
    void anInterruptOfTheWaiterWakesTheSearch() throws InterruptedException {
        CountDownLatch blocked = new CountDownLatch(1);
        BackgroundSearch<Integer> search =
                uct(1).build(bandit(() -> block(blocked))).start(0, ENDLESS);
        blocked.await();

        Thread.currentThread().interrupt();
        Decision<Integer> decision = search.await();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(decision.stopReason()).isEqualTo(StopReason.INTERRUPTED);
    }

    @Test
    void aSearchStraightAfterACancelWorks() throws InterruptedException {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        try {
            for (int attempt = 0; attempt < 20; attempt++) {
                CountDownLatch blocked = new CountDownLatch(1);
                Planner<Integer, Integer> planner = uct(attempt).build(bandit(() -> block(blocked)));
                Future<?> first = pool.submit(() -> planner.search(0, ENDLESS));
                blocked.await();

                first.cancel(true);

                assertThat(planner.search(0, simulations(9)).simulations()).isEqualTo(9);
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** Each reading of the clock takes a millisecond, so slices are a few simulations long. */
    private UctBuilder ticking() {
        return uct(1).ticker(() -> clock.addAndGet(1_000_000)).executor(queue::add);
    }

    private <S, A> void assertSameInSlices(Supplier<Planner<S, A>> planners, S root, int count) {
        BackgroundSearch<A> search = planners.get().start(root, simulations(count));
        int slices = 0;
        for (; !search.isDone(); slices++) {
            queue.remove().run();
        }

        assertThat(slices).isGreaterThan(1);
        assertThat(search.await().actions())
                .isEqualTo(planners.get().search(root, simulations(count)).actions());
        queue.clear();
    }

    /** Blocks the first time, until it is interrupted, and takes a moment to set the flag again. */
    private static void block(CountDownLatch blocked) {
        if (blocked.getCount() > 0) {
            blocked.countDown();
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                LockSupport.parkNanos(1_000_000);
                Thread.currentThread().interrupt();
            }
        }
    }

    private static Mdp<Integer, Integer> bandit(Runnable onStep) {
        return Mdps.oneStep(ActionSpace.range(0, 2), arm -> {
            onStep.run();
            return arm;
        });
    }

    private static void waitUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            LockSupport.parkNanos(1_000_000);
        }
    }
}
