package dev.mcts.testkit.internal;

import dev.mcts.testkit.internal.MoveHistory.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * Checks a problem along random walks from one state.
 *
 * <p>Walks go on until the allowed number of steps is spent. They depend on the seed alone, so a longer run begins
 * with the walks of a shorter one, and the seed in a report repeats it.
 *
 * <p>The problem object is compared only now and then. If it has changed, the same walks are taken
 * again under close watch: a counter or scratch space changes again and is caught in the act, while a cache is now
 * full and passes.
 */
public final class ProblemChecker<S, A> {
    private static final int LONG_WALK = 1_000;
    private static final int SHORT_WALK = 50;
    private static final int MAX_KEPT = 64;

    private final CheckedProblem<S, A> model;
    private final Options options;
    private final Stepper<S, A> stepper;
    private final RandomWalker<S, A> walker;
    private final S start;
    /** Taken at once, since a faulty problem may change the state. */
    private final String startText;

    /** A sample, for the threads to race on. */
    private final List<Visit<S, A>> liveVisits = new ArrayList<>();

    private boolean hasProblemChanged;

    private ProblemChecker(CheckedProblem<S, A> model, S start) {
        this.model = model;
        this.options = model.options;
        this.stepper = new Stepper<>(model, start);
        this.walker = new RandomWalker<>(model, stepper);
        this.start = start;
        this.startText = Text.of(start);
    }

    /** Throws an {@link AssertionError} for the first breach found, or else returns whether the start is live. */
    public static <S, A> boolean check(CheckedProblem<S, A> model, S start) {
        ProblemChecker<S, A> inspection = new ProblemChecker<>(model, start);
        try {
            Watchdog.run(model.calls, model.options.timeout, inspection::inspect);
        } catch (Breach stuck) {
            throw inspection.report(new Counterexample<>(stuck, inspection.stepper.history()));
        }
        return !inspection.liveVisits.isEmpty();
    }

    private void inspect() {
        Snapshot problem = new Snapshot(model.problem);
        Snapshot startBefore = new Snapshot(start);
        // Every walk ends by looking back at the start, which can leave scratch space just as it was found.
        stepper.nowAndThen(() -> hasProblemChanged |= !problem.isCurrent());
        Optional<Counterexample<A>> failure = attempt(this::walkAll);
        if (failure.isEmpty() && (hasProblemChanged || !problem.isCurrent())) {
            stepper.watchProblem();
            failure = attempt(this::walkAll);
        }
        if (failure.isPresent()) {
            // Replays from a start that the problem has spoilt would prove nothing.
            boolean spoilt = failure.get().breach().law() == Law.STATE_UNCHANGED && !startBefore.isCurrent();
            throw report(spoilt ? failure.get() : new Shrinker<>(failure.get(), this::replay).shrink());
        }
        if (options.threadSafe && !liveVisits.isEmpty()) {
            attemptRace().ifPresent(found -> {
                throw report(found);
            });
        }
    }

    private Optional<Counterexample<A>> attemptRace() {
        try {
            return new ConcurrencyCheck<>(model, liveVisits).run();
        } catch (Breach onOneThread) {
            return Optional.of(new Counterexample<>(onOneThread, stepper.history()));
        }
    }

    private void walkAll() {
        UniformRandomProvider rng = RandomSource.XO_RO_SHI_RO_128_PP.create(options.seed);
        long steps = 0;
        long stepsOfEndlessWalks = 0;
        while (steps < options.steps) {
            // Where episodes do not end, half the steps go to a few deep walks and half to many shallow ones.
            int limit = options.endWithin.orElse(2 * stepsOfEndlessWalks > steps ? SHORT_WALK : LONG_WALK);
            List<Visit<S, A>> walk = walker.walk(rng, limit);
            int length = walk.size() - 1;
            if (length == 0) {
                return;
            }
            walk.subList(0, length).forEach(this::keep);
            steps += length;
            stepsOfEndlessWalks += length == LONG_WALK ? length : 0;
        }
    }

    private Optional<Counterexample<A>> replay(long startSeed, List<Move<A>> moves) {
        return attempt(() -> walker.replay(startSeed, moves));
    }

    private void keep(Visit<S, A> visit) {
        if (liveVisits.size() < MAX_KEPT) {
            liveVisits.add(visit);
        } else {
            liveVisits.set(Math.floorMod(visit.history().seed(), MAX_KEPT), visit);
        }
    }

    private Optional<Counterexample<A>> attempt(Runnable walks) {
        try {
            walks.run();
            return Optional.empty();
        } catch (Breach breach) {
            return Optional.of(new Counterexample<>(breach, stepper.history()));
        } catch (RuntimeException | StackOverflowError thrown) {
            // Collections call the user's equals and hashCode directly.
            return Optional.of(
                    new Counterexample<>(Breach.thrownBy("Comparing states or actions", thrown), stepper.history()));
        }
    }

    private AssertionError report(Counterexample<A> failure) {
        return failure.breach()
                .toError(
                        "Start: " + startText,
                        "Actions: " + failure.history(),
                        "Seed: " + options.seed + ". To repeat this, call withSeed(" + options.seed + "L).");
    }
}
