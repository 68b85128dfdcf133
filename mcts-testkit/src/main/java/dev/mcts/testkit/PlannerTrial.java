package dev.mcts.testkit;

import static dev.mcts.testkit.PlannerProblem.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mcts.api.ActionStats;
import dev.mcts.api.Budget;
import dev.mcts.api.Decision;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.StopReason;
import dev.mcts.testkit.PlannerProblem.Position;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** One new planner on one new problem, and the laws that {@link PlannerContract} tries on it. */
final class PlannerTrial {
    private static final long SEED = 42;
    private static final Budget SMALL = Budget.simulations(100);
    private static final Budget AMPLE = Budget.simulations(1_000);
    /** Ends a search that ignores the limit under test. */
    private static final Budget BACKSTOP = Budget.simulations(200_000);

    private static final Duration MILLISECOND = Duration.ofMillis(1);

    private final PlannerProblem problem = new PlannerProblem();
    private final Planner<Position, Double> planner;

    PlannerTrial(BiFunction<PlannerProblem, Long, Planner<Position, Double>> factory) {
        planner = factory.apply(problem, SEED);
    }

    void findsTheBestAction() {
        Position position = START;
        for (int turn = 0; turn < 2; turn++) {
            Decision<Double> decision = search(position, AMPLE);
            assertThat(problem.isBest(position, decision.action()))
                    .withFailMessage("The highest action is best in %s, but the decision was%n%s", position, decision)
                    .isTrue();
            assertThat(problem.isPossibleValue(position, decision.value()))
                    .withFailMessage(
                            "The value must be in the problem's units, for the player to move, but in %s it was %s",
                            position, decision.value())
                    .isTrue();
            position = problem.play(position, decision.action(), 0);
        }
    }

    void staysLegalThroughAnEpisode() {
        Decision<Double> first = search(START, SMALL);
        String firstAsReturned = first.toString();
        for (Position position = START; !problem.isOver(position); ) {
            position = problem.play(position, search(position, SMALL).action(), 0);
        }
        search(START, SMALL);
        assertThat(first).as("a decision after later searches").hasToString(firstAsReturned);
    }

    void spendsItsSimulations() {
        for (long budget : new long[] {1, 2, 7, 300}) {
            Decision<Double> decision = search(START, Budget.simulations(budget));
            assertStopped(decision, StopReason.SIMULATIONS);
            assertThat(decision.simulations())
                    .as("simulations of a budget of %s", budget)
                    .isBetween(isSettled(decision) ? 0 : budget, budget);
        }
    }

    void guessesWithoutABudget() {
        assertGuess(search(START, Budget.simulations(0)), "with a budget of no simulations");
        assertGuess(search(START, Budget.time(Duration.ZERO).or(SMALL)), "with a budget of no time");
    }

    void stopsOnTimeAndOnACondition() {
        Decision<Double> timed = search(START, Budget.time(MILLISECOND).or(BACKSTOP));
        assertStopped(timed, StopReason.TIME);
        assertThat(timed.simulations()).as("simulations in a short time").isPositive();

        AtomicInteger asked = new AtomicInteger();
        assertStopped(
                search(START, Budget.until(() -> asked.incrementAndGet() > 3).or(BACKSTOP)), StopReason.CONDITION);
        assertStopped(search(START, Budget.time(Duration.ofDays(365_000)).or(SMALL)), StopReason.SIMULATIONS);
    }

    void stopsOnAnInterrupt() {
        Decision<Double> decision;
        boolean stillSet;
        try {
            decision = search(START, doing(Thread.currentThread()::interrupt).or(BACKSTOP));
        } finally {
            stillSet = Thread.interrupted();
        }
        assertThat(decision.stopReason()).as("the stop reason").isEqualTo(StopReason.INTERRUPTED);
        assertThat(stillSet).as("the interrupt flag after the search").isTrue();
    }

    void reportsProgress() {
        List<Thread> reporters = new CopyOnWriteArrayList<>();
        Budget untilReported = Budget.until(() -> !reporters.isEmpty()).or(BACKSTOP);
        planner.search(START, untilReported, MILLISECOND, report -> {
            assertWellFormed(START, report);
            reporters.add(Thread.currentThread());
        });
        assertThat(reporters).as("threads that reported progress").containsOnly(Thread.currentThread());
        assertThrows(
                IllegalArgumentException.class,
                "an interval of zero",
                () -> planner.search(START, SMALL, Duration.ZERO, report -> {}));
    }

    void repeats(PlannerTrial twin) {
        // The pause makes sure that reports fall due.
        Budget slow = doing(() -> LockSupport.parkNanos(20_000)).or(SMALL);
        Position position = START;
        for (int turn = 0; turn < 3; turn++) {
            Decision<Double> decision = search(position, SMALL);
            assertThat(twin.planner
                            .search(position, slow, MILLISECOND, report -> {})
                            .actions())
                    .as("the statistics of a second planner with the same seed")
                    .isEqualTo(decision.actions());
            position = problem.play(position, decision.action(), 0);
        }
    }

    void forgetsOnReset() {
        search(START, SMALL);
        planner.reset();
        assertGuess(search(START, Budget.simulations(0)), "after a reset");
    }

    void refusesATerminalState() {
        Position position = START;
        while (!problem.isOver(position)) {
            position = problem.play(position, position.step(), 0);
        }
        Position end = position;
        assertThrows(
                IllegalArgumentException.class, "a search from a terminal state", () -> planner.search(end, SMALL));
        search(START, SMALL);
    }

    void refusesASecondCaller() {
        FutureTask<Boolean> intrusion = new FutureTask<>(() -> {
            assertThrows(IllegalStateException.class, "a second search", () -> planner.search(START, SMALL));
            assertThrows(IllegalStateException.class, "a reset during a search", planner::reset);
            return true;
        });
        Runnable intrudeOnce = () -> {
            if (!intrusion.isDone()) {
                new Thread(intrusion).start();
                // The limit is for a planner that makes the second caller wait.
                assertThat(intrusion).succeedsWithin(Duration.ofMinutes(5));
            }
        };
        search(START, doing(intrudeOnce).or(SMALL));
        assertThat(intrusion)
                .as("a second caller, started by the budget's condition")
                .isDone();
    }

    void survivesAProblemThatThrows() {
        search(START, SMALL);
        RuntimeException planted = new UnsupportedOperationException("planted by the contract");
        problem.failWith(planted);
        assertThat(catchThrowable(() -> planner.search(START, SMALL)))
                .as("what a search throws when the problem does")
                .isSameAs(planted);
        assertNoThreadsLeft();
        problem.failWith(null);
        findsTheBestAction();
    }

    void refusesNaN() {
        problem.payNaN(true);
        assertThrows(ModelException.class, "a reward or payoff of NaN", () -> planner.search(START, SMALL));
        problem.payNaN(false);
        findsTheBestAction();
    }

    private Decision<Double> search(Position position, Budget budget) {
        Decision<Double> decision = planner.search(position, budget);
        assertWellFormed(position, decision);
        assertNoThreadsLeft();
        return decision;
    }

    private void assertWellFormed(Position position, Decision<Double> decision) {
        assertThat(decision.actions().stream().map(ActionStats::action))
                .as("the actions of a decision in %s", position)
                .doesNotHaveDuplicates()
                .allMatch(problem.legal(position)::contains, "legal");
    }

    private void assertNoThreadsLeft() {
        assertThat(problem.callers())
                .as("threads still alive after a search")
                .noneMatch(thread -> thread.isAlive() && !thread.equals(Thread.currentThread()));
    }

    private static void assertGuess(Decision<Double> decision, String when) {
        assertThat(decision.simulations()).as("simulations %s", when).isZero();
        assertThat(decision.actions())
                .as("the actions %s", when)
                .allMatch(
                        stats -> stats.visits() == 0 && Double.isNaN(stats.value()), "unvisited, with a value of NaN");
    }

    private static void assertStopped(Decision<Double> decision, StopReason reason) {
        if (!isSettled(decision)) {
            assertThat(decision.stopReason()).as("the stop reason").isEqualTo(reason);
        }
    }

    private static void assertThrows(Class<? extends Throwable> type, String cause, ThrowingCallable call) {
        assertThat(catchThrowable(call)).as("the exception for %s", cause).isInstanceOf(type);
    }

    private static boolean isSettled(Decision<Double> decision) {
        return decision.stopReason() == StopReason.SOLVED || decision.stopReason() == StopReason.DECIDED;
    }

    /** Returns a budget that never ends, but runs something on the caller's thread between simulations. */
    private static Budget doing(Runnable action) {
        return Budget.until(() -> {
            action.run();
            return false;
        });
    }
}
