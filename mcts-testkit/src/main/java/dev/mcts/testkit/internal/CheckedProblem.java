package dev.mcts.testkit.internal;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A problem of any kind, as the walks see it. Laws that one answer can break, such as a number out of range, are
 * checked here as the answer comes back. Laws that compare answers are in {@link Stepper}.
 */
public abstract class CheckedProblem<S, A> {
    /** Only this many actions of a state are compared, since a range may list two billion. */
    static final int MAX_LISTED = 4_096;

    final Object problem;
    final Options options;
    final Calls calls = new Calls();

    CheckedProblem(Object problem, Options options) {
        this.problem = problem;
        this.options = options;
    }

    /** Checks what does not depend on a state. */
    abstract void checkConstants();

    abstract boolean isTerminal(S state);

    abstract ActionSpace<A> actions(S state);

    abstract Step<S> step(S state, A action, long seed);

    /** Returns the name of the method behind {@link #step}. */
    abstract String transition();

    /** Returns the answers that only this kind of problem gives, by the name of the method. */
    abstract Map<String, Object> answers(S state, boolean terminal);

    boolean hasValueStates() {
        return true;
    }

    /** Checks the cheap shortcuts that the problem overrides, in a live state. */
    void checkShortcuts(Visit<S, A> visit) {}

    /** Checks what the mover is shown of a step, in a problem that hides the state. */
    void checkObservations(S state, A action, long seed) {}

    /** Checks that two live states, which their mover sees alike, offer the same actions in some order. */
    final void checkSameActions(S state, S other, Object seen) {
        List<Object> own = listedActions(state);
        List<Object> theirs = listedActions(other);
        if (!new HashSet<>(own).equals(new HashSet<>(theirs))) {
            throw new Breach(
                    Law.KNOWN_ACTIONS,
                    "%s and %s are both seen as %s, but offer %s and %s.",
                    state,
                    other,
                    seen,
                    own,
                    theirs);
        }
    }

    /** Checks the costly shortcuts that the problem overrides, in a live state. */
    void checkPlayout(Visit<S, A> visit) {}

    /** Checks the problem's own way of copying states, if it has one, against a walk from the start. */
    void checkCopies(List<Visit<S, A>> walk) {}

    /** Returns what the overridden shortcuts answer in a live state, in a form that can be compared. */
    List<Object> shortcuts(S state, long seed) {
        return List.of();
    }

    final StateFacts facts(S state) {
        boolean terminal = isTerminal(state);
        Map<String, Object> answers = answers(state, terminal);
        return new StateFacts(terminal, terminal ? List.of() : listedActions(state), answers);
    }

    /** Returns what to compare in place of a state. */
    final Object stateKey(S state) {
        return hasValueStates() ? state : facts(state);
    }

    /** Returns what to compare in place of an action. */
    final Object actionKey(A action) {
        return hasValueStates() ? action : new StructuralValue(action);
    }

    /** Draws an action. Edges hide faults, so the ends of an interval or a huge range get a quarter of the draws. */
    final A draw(S state, long seed) {
        ActionSpace<A> space = actions(state);
        UniformRandomProvider rng = calls.rng(~seed);
        List<A> listed = space.listed();
        boolean wantsEdge = rng.nextInt(4) == 0;
        if (wantsEdge && listed.size() > MAX_LISTED) {
            return listed.get(rng.nextBoolean() ? 0 : listed.size() - 1);
        } else if (!listed.isEmpty() && (wantsEdge || space.isFinite())) {
            return listed.get(rng.nextInt(listed.size()));
        }
        return calls.call("the sampler of actions", () -> space.sample(rng), state);
    }

    /** Returns whether an action is known to be legal. */
    final boolean offers(Visit<S, A> visit, A action) {
        if (visit.facts().actions().contains(actionKey(action))) {
            return true;
        }
        ActionSpace<A> space = actions(visit.state());
        return space.canTestLegality() && calls.call("isLegal", () -> space.contains(action), action);
    }

    /** Checks that two answers to one call are equal, and have one hash code. */
    final void checkSameValue(Object first, Object second, String method, Object... arguments) {
        if (!calls.call("equals", () -> first.equals(second), first, second)) {
            String call = Text.call(method, arguments);
            throw Fingerprint.of(first) == Fingerprint.of(second)
                    ? new Breach(Law.VALUE_EQUALITY, "%s gave %s twice, but the two are not equal.", call, first)
                    : new Breach(Law.REPEATABLE, "%s gave %s and then %s.", call, first, second);
        }
        if (!calls.call("hashCode", () -> first.hashCode() == second.hashCode(), first)) {
            throw new Breach(
                    Law.HASH_CODE, "%s gave %s twice, with different hash codes.", Text.call(method, arguments), first);
        }
    }

    static double finite(double number, String method, Object... arguments) {
        if (!Double.isFinite(number)) {
            throw new Breach(Law.FINITE_NUMBERS, "%s gave %s.", Text.call(method, arguments), number);
        }
        // Adding 0 turns -0.0 into 0.0, which Double.equals would tell apart.
        return number + 0.0;
    }

    private List<Object> listedActions(S state) {
        ActionSpace<A> space = actions(state);
        List<A> listed = space.listed();
        if (space.isFinite() && listed.isEmpty()) {
            throw new Breach(Law.HAS_ACTIONS, "actions(%s) is empty, but isTerminal says the state is live.", state);
        }
        List<Object> keys = new ArrayList<>();
        Set<Object> distinct = new HashSet<>();
        for (A action : listed.subList(0, Math.min(MAX_LISTED, listed.size()))) {
            if (action == null) {
                throw new Breach(Law.NO_NULLS, "actions(%s) holds null.", state);
            }
            Object key = actionKey(action);
            if (!distinct.add(key)) {
                throw new Breach(Law.DISTINCT_ACTIONS, "actions(%s) holds %s twice.", state, action);
            }
            keys.add(key);
        }
        return keys;
    }
}
