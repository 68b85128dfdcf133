package dev.mcts.proofnumber;

import dev.mcts.api.ModelException;
import dev.mcts.api.internal.ObjectGraph;
import java.util.List;
import java.util.function.ToLongFunction;

/** A problem as the searches see it: with keys for its states, a table, and every answer checked. */
final class Graph<S, A> {
    /** What the sizes of tables and trees allow for a state, as {@link ObjectGraph} counts. */
    private static final int SMALL_STATE_BYTES = 160;

    private final AndOrProblem<S, A> problem;
    private final ToLongFunction<? super S> keys;
    private final long salt;
    private final TranspositionTable<S> table;
    private final Status repetition;
    /** What a state takes beyond a small one, or -1 until that is measured. */
    private long extraBytes = -1;

    /** Problems that share a table pass different values of {@code number}. */
    Graph(AndOrProblem<S, A> problem, ToLongFunction<? super S> keys, TranspositionTable<S> table, int number) {
        this.problem = problem;
        this.keys = keys;
        this.salt = number * 0x9E3779B97F4A7C15L;
        this.table = table;
        this.repetition = problem.repetition();
        if (repetition == null || repetition == Status.OPEN) {
            throw ModelException.of("repetition", "gave " + repetition + ", but must be PROVEN or DISPROVEN.");
        }
    }

    AndOrProblem<S, A> problem() {
        return problem;
    }

    TranspositionTable<S> table() {
        return table;
    }

    /** Finds out, once, what a state takes, and has the table make room for that. */
    void measure(S root) {
        if (extraBytes < 0 && status(root) == Status.OPEN) {
            List<A> actions = actions(root);
            S next = actions.isEmpty() ? root : next(root, actions.get(0));
            extraBytes = Math.max(0, ObjectGraph.bytesBeyond(root, next) - SMALL_STATE_BYTES);
            table.fitStates(extraBytes);
        }
    }

    /** Returns how many things that hold a state fit some memory, given the size of one with a small state. */
    long fitting(long bytes, int bytesEach) {
        return Math.max(1, bytes / (bytesEach + Math.max(0, extraBytes)));
    }

    Status repetition() {
        return repetition;
    }

    /** Returns the entry of a state that repeats an earlier one. */
    long repeated() {
        return Entry.solved(repetition == Status.PROVEN, Entry.NO_ACTION);
    }

    /** Spreads the user's key over all 64 bits, one to one, since it may be a counter or a bitboard. */
    long key(S state) {
        long key = keys.applyAsLong(state);
        key = (key ^ key >>> 32) * 0xD6E8FEB86659FD93L;
        key = (key ^ key >>> 32) * 0xD6E8FEB86659FD93L;
        return key ^ key >>> 32 ^ salt;
    }

    boolean proverMoves(S state) {
        return problem.proverMoves(state);
    }

    /** Returns the status that the side to move hopes for. */
    Status goal(S state) {
        return proverMoves(state) ? Status.PROVEN : Status.DISPROVEN;
    }

    Status status(S state) {
        Status status = problem.status(state);
        if (status == null) {
            throw ModelException.of("status", "gave null.", state);
        }
        return status;
    }

    List<A> actions(S state) {
        List<A> actions = problem.actions(state);
        if (actions == null) {
            throw ModelException.of("actions", "gave null.", state);
        }
        return actions;
    }

    S next(S state, A action) {
        if (action == null) {
            throw new ModelException("The actions of " + state + " include null.");
        }
        S next = problem.next(state, action);
        if (next == null) {
            throw ModelException.of("next", "gave null.", state, action);
        }
        return next;
    }

    /** Returns the table's entry, or else what the problem itself says. */
    long recall(S state) {
        long entry = lookUp(key(state), state);
        return entry == Entry.ABSENT ? estimate(state) : entry;
    }

    /** Returns the table's entry, the result of a finished state, or {@link Entry#ABSENT}. */
    long lookUp(long key, S state) {
        long entry = table.get(key, state);
        Status status = entry == Entry.ABSENT ? status(state) : Status.OPEN;
        return status == Status.OPEN ? entry : Entry.solved(status == Status.PROVEN, Entry.NO_ACTION);
    }

    /** Returns the entry of an open state that has not been searched. */
    long estimate(S state) {
        return Entry.open(
                checked(problem.proofEstimate(state), "proofEstimate", state),
                checked(problem.disproofEstimate(state), "disproofEstimate", state));
    }

    /** Takes one action twice, which exposes states that lack {@code equals} or are changed in place. */
    void requireValueStates(S state) {
        List<A> actions = status(state) == Status.OPEN ? actions(state) : List.of();
        if (actions.isEmpty()) {
            return;
        }
        A action = actions.get(0);
        int hash = state.hashCode();
        S first = next(state, action);
        if (state.hashCode() != hash) {
            throw ModelException.of("next", "changed its argument.\nReturn a new state instead.", state, action);
        }
        S second = next(state, action);
        if (!first.equals(second) || first.hashCode() != second.hashCode() || key(first) != key(second)) {
            throw ModelException.of("next", """
                    gave two different states when called twice.
                    States need equals, hashCode and any key to follow their contents; a record that holds an array \
                    compares it by identity.""", state, action);
        }
    }

    private int checked(int estimate, String method, S state) {
        if (estimate < 1) {
            throw ModelException.of(method, "gave " + estimate + ", but must be at least 1.", state);
        }
        return Entry.finite(estimate);
    }
}
