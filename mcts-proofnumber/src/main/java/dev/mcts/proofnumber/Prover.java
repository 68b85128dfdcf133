package dev.mcts.proofnumber;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Answers questions about one problem: from the table where it can, and by a fresh search where it must. */
final class Prover<S, A> {
    private final Graph<S, A> graph;
    private final ProofAlgorithm<S> search;

    Prover(Graph<S, A> graph, ProofAlgorithm<S> search) {
        this.graph = graph;
        this.search = search;
    }

    Graph<S, A> graph() {
        return graph;
    }

    /** Returns the entry of a state, which is open only if the tracker has stopped. */
    long solve(S state, BudgetTracker tracker) {
        graph.measure(state);
        long entry = graph.recall(state);
        return Entry.isSolved(entry) ? entry : search.run(state, tracker);
    }

    /** Returns the action with which the side to move wins, according to the state's entry. */
    Optional<A> decidingAction(S state, long entry) {
        int index = Entry.action(entry);
        return index == Entry.NO_ACTION
                ? Optional.empty()
                : Optional.of(graph.actions(state).get(index));
    }

    /** Follows the winner's actions and the loser's best resistance, as far as the tracker allows. */
    List<A> mainLine(S root, BudgetTracker tracker) {
        List<A> line = new ArrayList<>();
        Set<S> seen = new HashSet<>();
        S state = root;
        while (graph.status(state) == Status.OPEN && seen.add(state) && tracker.allowsCall(line.size())) {
            long entry = solve(state, tracker);
            Optional<A> action = Entry.status(entry) == graph.goal(state)
                    ? decidingAction(state, entry)
                    : hardestToRefute(state, seen);
            if (!Entry.isSolved(entry) || action.isEmpty()) {
                break;
            }
            line.add(action.get());
            state = graph.next(state, action.get());
        }
        return List.copyOf(line);
    }

    private Optional<A> hardestToRefute(S state, Set<S> seen) {
        Optional<A> hardest = Optional.empty();
        int most = Integer.MIN_VALUE;
        for (A action : graph.actions(state)) {
            S next = graph.next(state, action);
            int effort = seen.contains(next) ? -1 : Entry.effort(graph.recall(next));
            if (effort > most) {
                most = effort;
                hardest = Optional.of(action);
            }
        }
        return hardest;
    }
}
