package dev.mcts.core;

import static dev.mcts.api.Budget.simulations;
import static dev.mcts.core.fixtures.FlatMonteCarlo.FLAT;
import static dev.mcts.core.fixtures.Searches.uct;
import static dev.mcts.core.fixtures.Searches.visits;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import dev.mcts.api.StopReason;
import dev.mcts.core.fixtures.Mdps;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class ExecutorTest {
    private static final List<Executor> BUSY = List.of(task -> {}, Runnable::run, task -> {
        throw new RejectedExecutionException();
    });

    @Test
    void aSearchUsesOnlyTheCallerAndTheExecutorsThreads() {
        Set<String> names = ConcurrentHashMap.newKeySet();
        ExecutorService pool = Executors.newSingleThreadExecutor(task -> new Thread(task, "pooled"));
        try {
            uct(1).threads(4)
                    .executor(pool)
                    .build(bandit(() -> names.add(Thread.currentThread().getName())))
                    .search(0, Budget.until(() -> names.size() > 1));
        } finally {
            pool.shutdown();
        }

        assertThat(names)
                .containsExactlyInAnyOrder("pooled", Thread.currentThread().getName());
    }

    @Test
    void theCallerDoesWhatABusyExecutorDoesNot() {
        Mdp<Integer, Integer> mdp = bandit(() -> {});
        var flat = Mcts.builder().planner(FLAT).seed(1).threads(3);
        Decision<Integer> onThreads = flat.build(mdp).search(0, simulations(300));

        for (Executor busy : BUSY) {
            assertThat(visits(uct(1).threads(3).executor(busy).build(mdp).search(0, simulations(300))))
                    .isEqualTo(300);
            assertThat(flat.executor(busy)
                            .build(mdp)
                            .search(0, simulations(300))
                            .actions())
                    .isEqualTo(onThreads.actions());
        }
    }

    @Test
    void theCallerWatchesItsConditionInWorkThatItTookBack() {
        AtomicInteger steps = new AtomicInteger();
        var planner =
                Mcts.builder().planner(FLAT).threads(3).executor(task -> {}).build(bandit(steps::incrementAndGet));

        Decision<Integer> decision = planner.search(0, simulations(300).or(Budget.until(() -> steps.get() >= 150)));

        assertThat(decision.stopReason()).isEqualTo(StopReason.CONDITION);
        assertThat(decision.simulations()).isBetween(140L, 150L);
    }

    @Test
    void anInterruptWakesEveryThreadAndStaysOutOfTheExecutorsNextTask() throws InterruptedException {
        Thread caller = Thread.currentThread();
        CountDownLatch blocked = new CountDownLatch(2);
        List<Boolean> flagsAfterwards = new CopyOnWriteArrayList<>();
        List<Thread> threads = new CopyOnWriteArrayList<>();
        Executor executor = task -> {
            threads.add(new Thread(() -> {
                task.run();
                flagsAfterwards.add(Thread.currentThread().isInterrupted());
            }));
            threads.get(threads.size() - 1).start();
        };
        Mdp<Integer, Integer> mdp = bandit(() -> {
            if (!Thread.currentThread().equals(caller)) {
                blocked.countDown();
                blockUntilInterrupted();
            } else if (blocked.getCount() == 0) {
                caller.interrupt();
            }
        });

        Decision<Integer> decision =
                uct(1).threads(3).executor(executor).build(mdp).search(0, Budget.until(() -> false));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(decision.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(flagsAfterwards).containsExactly(false, false);
    }

    private static void blockUntilInterrupted() {
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static Mdp<Integer, Integer> bandit(Runnable onStep) {
        return Mdps.of(
                1,
                state -> ActionSpace.range(0, 2),
                (state, action, rng) -> {
                    onStep.run();
                    return new Step<>(1, rng.nextDouble());
                },
                state -> state == 1);
    }
}
