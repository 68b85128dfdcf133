package dev.mcts.testkit.internal;

import java.util.Optional;

/** A state that a walk reached, with what was true of it on arrival. */
record Visit<S, A>(S state, MoveHistory<A> history, int hash, StateFacts facts, Snapshot snapshot) {
    /** Asks the problem about a state twice. The snapshot comes in between, once lazy caches have been filled. */
    static <S, A> Visit<S, A> of(CheckedProblem<S, A> model, S state, MoveHistory<A> history) {
        int hash = hashOf(model, state);
        Visit<S, A> visit = new Visit<>(state, history, hash, model.facts(state), new Snapshot(state));
        visit.check(model, "A method that should only read", Law.REPEATABLE);
        return visit;
    }

    static <S> int hashOf(CheckedProblem<S, ?> model, S state) {
        return model.hasValueStates() ? model.calls.call("hashCode", state::hashCode, state) : 0;
    }

    /** Checks that the state is as it was on arrival, and blames {@code suspect} if it is not. */
    void checkUnchanged(CheckedProblem<S, A> model, String suspect) {
        check(model, suspect, Law.PROBLEM_UNCHANGED);
    }

    private void check(CheckedProblem<S, A> model, String suspect, Law ifOnlyAnswersChange) {
        checkContents(model, suspect);
        StateFacts now = model.facts(state);
        if (!now.equals(facts)) {
            checkContents(model, suspect);
            Law law = facts.lawBrokenBy(now, snapshot.isCurrent() ? ifOnlyAnswersChange : Law.STATE_UNCHANGED);
            throw new Breach(law, "For the one state %s, %s.", state, facts.difference(now));
        }
    }

    private void checkContents(CheckedProblem<S, A> model, String suspect) {
        Optional<String> change = snapshot.change();
        if (change.isPresent() || hashOf(model, state) != hash) {
            throw new Breach(
                    Law.STATE_UNCHANGED,
                    "%s changed %s of a state, which is now %s.",
                    suspect,
                    change.orElse("the hash code"),
                    state);
        }
    }
}
