package dev.mcts.testkit.internal;

import dev.mcts.api.Step;
import java.util.List;
import java.util.Optional;

/** Takes the steps of a walk, and checks the laws that compare one answer with another. */
final class Stepper<S, A> {
    private final CheckedProblem<S, A> model;
    private final S start;
    private final EqualStates<S, A> equalStates;

    private volatile MoveHistory<A> history = MoveHistory.start(0);
    private boolean watchesProblem;
    private long steps;
    private Runnable glance = () -> {};

    Stepper(CheckedProblem<S, A> model, S start) {
        this.model = model;
        this.start = start;
        this.equalStates = new EqualStates<>(model);
    }

    /** Returns the moves that lead to what is being checked. Any thread may ask. */
    MoveHistory<A> history() {
        return history;
    }

    /** Sets what runs after steps 1, 2, 4 and so on, for a check that is too slow for all of them. */
    void nowAndThen(Runnable glance) {
        this.glance = glance;
    }

    /** Looks for changes to the problem around every later step, which is too slow to do from the outset. */
    void watchProblem() {
        watchesProblem = true;
    }

    Visit<S, A> begin(long seed) {
        history = MoveHistory.start(seed);
        model.checkConstants();
        return arrive(start);
    }

    /** Makes the next breach report the history of an earlier visit. */
    void returnTo(Visit<S, A> visit) {
        history = visit.history();
    }

    Visit<S, A> advance(Visit<S, A> from, A action, long seed) {
        history = from.history().then(action, seed);
        Optional<Snapshot> problem = watchedProblem();
        Snapshot actionBefore = new Snapshot(action);

        Step<S> step = model.step(from.state(), action, seed);
        from.checkUnchanged(model, model.transition());
        actionBefore.change().ifPresent(part -> {
            throw new Breach(
                    Law.STATE_UNCHANGED,
                    "%s changed %s of its action, which is now %s.",
                    model.transition(),
                    part,
                    action);
        });
        checkRepeats(from, action, seed, step);
        model.checkObservations(from.state(), action, seed);
        equalStates.earlier(from).ifPresent(earlier -> checkSameStep(earlier, from, action, seed, step));
        Visit<S, A> visit = arrive(step.state());
        problem.ifPresent(Stepper::checkProblem);
        if (Long.bitCount(++steps) == 1) {
            glance.run();
        }
        return visit;
    }

    /**
     * Looks back over a finished walk, from its end and in doubling strides. That is enough to see a late step write
     * into an early state, and it tries playouts mostly near the end, where their results can be verified.
     */
    void finish(List<Visit<S, A>> walk) {
        Visit<S, A> last = walk.get(walk.size() - 1);
        model.checkCopies(walk);
        for (int back = 0; back < 2 * walk.size() - 1; back = 2 * back + 1) {
            Visit<S, A> visit = walk.get(Math.max(0, walk.size() - 1 - back));
            history = last.history();
            visit.checkUnchanged(model, "A later call");
            if (!visit.facts().terminal()) {
                history = visit.history();
                Optional<Snapshot> problem = watchedProblem();
                model.checkPlayout(visit);
                problem.ifPresent(Stepper::checkProblem);
            }
        }
    }

    private Visit<S, A> arrive(S state) {
        Visit<S, A> visit = Visit.of(model, state, history);
        equalStates.add(visit);
        if (!visit.facts().terminal()) {
            if (history.length() >= model.options.endWithin.orElse(Integer.MAX_VALUE)) {
                throw new Breach(Law.EPISODES_END, "%s is still live after %s steps.", state, history.length());
            }
            checkActionHashes(visit);
            checkSampler(visit);
            model.checkShortcuts(visit);
        }
        return visit;
    }

    /** Visits have compared the lists by {@code equals}. Without a hash code to match, duplicates would go unseen too. */
    private void checkActionHashes(Visit<S, A> visit) {
        if (!model.hasValueStates()) {
            return;
        }
        List<Object> first = visit.facts().actions();
        List<A> second = model.actions(visit.state()).listed();
        for (int index = 0; index < Math.min(first.size(), second.size()); index++) {
            Object action = first.get(index);
            if (action.equals(second.get(index))
                    && action.hashCode() != second.get(index).hashCode()) {
                throw new Breach(
                        Law.HASH_CODE, "actions(%s) gave %s twice, with different hash codes.", visit.state(), action);
            }
        }
    }

    private void checkSampler(Visit<S, A> visit) {
        S state = visit.state();
        var space = model.actions(state);
        if (space.isFinite()) {
            return;
        }
        A action = model.draw(state, history.seed());
        model.checkSameValue(action, model.draw(state, history.seed()), "the sampler of actions", state);
        if (space.canTestLegality() && !model.offers(visit, action)) {
            throw new Breach(Law.LEGAL_SAMPLES, "actions(%s) drew %s, which it says is not legal.", state, action);
        }
    }

    private void checkRepeats(Visit<S, A> from, A action, long seed, Step<S> first) {
        Step<S> second = model.step(from.state(), action, seed);
        if (first.reward() != second.reward()) {
            throw new Breach(
                    Law.REPEATABLE,
                    "step(%s, %s) gave the reward %s and then %s.",
                    from.state(),
                    action,
                    first.reward(),
                    second.reward());
        }
        model.checkSameValue(
                model.stateKey(first.state()),
                model.stateKey(second.state()),
                model.transition(),
                from.state(),
                action);
    }

    private void checkSameStep(Visit<S, A> earlier, Visit<S, A> from, A action, long seed, Step<S> step) {
        Step<S> other = model.step(earlier.state(), action, seed);
        if (!other.equals(step)) {
            // Rare chance from outside the generator would look the same, so rule that out first.
            for (int i = 0; i < 1_000; i++) {
                checkRepeats(earlier, action, seed, other);
                checkRepeats(from, action, seed, step);
            }
            throw new Breach(
                    Law.EQUAL_STATES,
                    "%s, reached by %s, equals %s, but %s gives %s from one and %s from the other.",
                    earlier.state(),
                    earlier.history(),
                    from.state(),
                    action,
                    other,
                    step);
        }
    }

    private Optional<Snapshot> watchedProblem() {
        return watchesProblem ? Optional.of(new Snapshot(model.problem)) : Optional.empty();
    }

    private static void checkProblem(Snapshot before) {
        before.change().ifPresent(part -> {
            throw new Breach(Law.PROBLEM_UNCHANGED, "Playing changed %s of the problem.", part);
        });
    }
}
