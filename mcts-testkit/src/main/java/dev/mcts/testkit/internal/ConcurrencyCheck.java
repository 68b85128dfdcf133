package dev.mcts.testkit.internal;

import dev.mcts.api.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Phaser;

/** Asks about the same states on several threads at once, and expects the answers that one thread got. */
final class ConcurrencyCheck<S, A> {
    private static final int THREADS = 4;
    /** A race shows with time, not with the number of calls, so the run's length in steps is turned into time. */
    private static final long NANOS_PER_STEP = 40_000;

    private final CheckedProblem<S, A> model;
    private final List<Visit<S, A>> visits;
    private final List<List<Object>> expected;
    private final Phaser startLine = new Phaser(THREADS);
    private final Queue<Counterexample<A>> failures = new ConcurrentLinkedQueue<>();

    ConcurrencyCheck(CheckedProblem<S, A> model, List<Visit<S, A>> liveVisits) {
        this.model = model;
        this.visits = liveVisits;
        this.expected = liveVisits.stream().map(this::answers).toList();
    }

    Optional<Counterexample<A>> run() {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < THREADS; i++) {
            int first = i * visits.size() / THREADS;
            Thread thread = new Thread(() -> ask(first), "mcts-testkit-race-" + i);
            thread.start();
            threads.add(thread);
        }
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the check was interrupted");
        }
        return failures.stream()
                .min(Comparator.comparingInt(failure -> failure.history().length()));
    }

    private void ask(int first) {
        startLine.arriveAndAwaitAdvance();
        long began = System.nanoTime();
        long duration = NANOS_PER_STEP * model.options.steps;
        for (int asked = 0;
                failures.isEmpty() && (asked < visits.size() || System.nanoTime() - began < duration);
                asked++) {
            compare((first + asked) % visits.size());
        }
    }

    private void compare(int index) {
        Visit<S, A> visit = visits.get(index);
        try {
            List<Object> answers = answers(visit);
            for (int i = 0; i < answers.size(); i++) {
                Object alone = expected.get(index).get(i);
                if (!alone.equals(answers.get(i))) {
                    fail(
                            visit,
                            new Breach(
                                    Law.THREAD_SAFE,
                                    "In %s, one thread alone got %s, but one of several got %s.",
                                    visit.state(),
                                    alone,
                                    answers.get(i)));
                }
            }
        } catch (RuntimeException | Error thrown) {
            Breach breach = new Breach(Law.THREAD_SAFE, "Only on several threads: %s", thrown.getMessage());
            breach.initCause(thrown);
            fail(visit, breach);
        }
    }

    private void fail(Visit<S, A> visit, Breach breach) {
        failures.add(new Counterexample<>(breach, visit.history()));
    }

    private List<Object> answers(Visit<S, A> visit) {
        S state = visit.state();
        long seed = visit.history().seed();
        List<Object> answers = new ArrayList<>(List.of(model.facts(state)));
        Step<S> step = model.step(state, model.draw(state, seed), seed);
        answers.addAll(List.of(model.stateKey(step.state()), step.reward(), model.facts(step.state())));
        answers.addAll(model.shortcuts(state, seed));
        return answers;
    }
}
