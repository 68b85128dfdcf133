package dev.mcts.testkit.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds equal states that were reached by different routes, where an {@code equals} that ignores too much shows. Since
 * either could be wrong, states are looked up both by their hash code and by what the problem says about them.
 */
final class EqualStates<S, A> {
    private static final int MAX_REMEMBERED = 20_000;
    private static final int MAX_ALIKE = 8;

    private final CheckedProblem<S, A> model;
    private final Map<Integer, Visit<S, A>> byHash = new HashMap<>();
    private final Map<StateFacts, Deque<Visit<S, A>>> byFacts = new HashMap<>();

    EqualStates(CheckedProblem<S, A> model) {
        this.model = model;
    }

    /** Compares a visit with earlier ones, and remembers it. */
    void add(Visit<S, A> visit) {
        if (!model.hasValueStates()) {
            return;
        }
        earlier(visit).ifPresent(earlier -> checkAlike(earlier, visit));
        Deque<Visit<S, A>> alike = byFacts.computeIfAbsent(visit.facts(), facts -> new ArrayDeque<>());
        alike.stream().filter(other -> areEqual(other, visit)).forEach(other -> checkAlike(other, visit));

        if (byHash.putIfAbsent(visit.hash(), visit) == null) {
            alike.addFirst(visit);
        }
        if (alike.size() > MAX_ALIKE) {
            alike.removeLast();
        }
        if (byHash.size() + byFacts.size() > MAX_REMEMBERED) {
            byHash.clear();
            byFacts.clear();
        }
    }

    /** Returns an earlier visit to an equal state, if one is remembered. */
    Optional<Visit<S, A>> earlier(Visit<S, A> visit) {
        return Optional.ofNullable(byHash.get(visit.hash()))
                .filter(other -> other.state() != visit.state() && areEqual(other, visit));
    }

    private boolean areEqual(Visit<S, A> first, Visit<S, A> second) {
        return model.calls.call("equals", () -> first.state().equals(second.state()), first.state(), second.state());
    }

    private void checkAlike(Visit<S, A> earlier, Visit<S, A> visit) {
        if (earlier.hash() != visit.hash()) {
            throw new Breach(
                    Law.HASH_CODE,
                    "%s, reached by %s, equals %s, but their hash codes differ.",
                    earlier.state(),
                    earlier.history(),
                    visit.state());
        }
        if (!earlier.facts().equals(visit.facts())) {
            earlier.checkUnchanged(model, "A later call");
            throw new Breach(
                    earlier.facts().lawBrokenBy(visit.facts(), Law.EQUAL_STATES),
                    "%s, reached by %s, equals %s, but %s.",
                    earlier.state(),
                    earlier.history(),
                    visit.state(),
                    earlier.facts().difference(visit.facts()));
        }
    }
}
