package dev.mcts.proofnumber;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Answers questions about one problem: from the table where it can, and by a fresh search where it must. */
final class Prover<S, M> {
    private final Graph<S, M> graph;
    private final Search<S> search;

    Prover(Graph<S, M> graph, Search<S> search) {
        this.graph = graph;
        this.search = search;
    }

    Graph<S, M> graph() {
        return graph;
    }

    /** Returns the entry of a state, which is open only if the meter has stopped. */
    long solve(S state, Meter meter) {
        long entry = graph.recall(state);
        return Entry.isSolved(entry) ? entry : search.run(state, meter);
    }

    /** Returns the move with which the side to move wins, according to the state's entry. */
    Optional<M> decidingMove(S state, long entry) {
        int index = Entry.move(entry);
        return index == Entry.NO_MOVE
                ? Optional.empty()
                : Optional.of(graph.moves(state).get(index));
    }

    /** Follows the winner's moves and the loser's best resistance, as far as the meter allows. */
    List<M> mainLine(S root, Meter meter) {
        List<M> line = new ArrayList<>();
        Set<S> seen = new HashSet<>();
        S state = root;
        while (graph.status(state) == Status.OPEN && seen.add(state) && meter.allowsCall(line.size())) {
            long entry = solve(state, meter);
            Optional<M> move = Entry.status(entry) == graph.goal(state)
                    ? decidingMove(state, entry)
                    : hardestToRefute(state, seen);
            if (!Entry.isSolved(entry) || move.isEmpty()) {
                break;
            }
            line.add(move.get());
            state = graph.next(state, move.get());
        }
        return List.copyOf(line);
    }

    private Optional<M> hardestToRefute(S state, Set<S> seen) {
        Optional<M> hardest = Optional.empty();
        int most = Integer.MIN_VALUE;
        for (M move : graph.moves(state)) {
            S next = graph.next(state, move);
            int effort = seen.contains(next) ? -1 : Entry.effort(graph.recall(next));
            if (effort > most) {
                most = effort;
                hardest = Optional.of(move);
            }
        }
        return hardest;
    }
}
