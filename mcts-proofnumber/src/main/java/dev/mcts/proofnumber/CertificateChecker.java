package dev.mcts.proofnumber;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Confirms a {@link Certificate} by playing its strategy against every reply. It shares no code with the solvers, and
 * compares whole states, never keys. What it trusts is the problem: its moves and its {@code status}.
 */
public final class CertificateChecker {
    private CertificateChecker() {}

    /** Returns nothing if a certificate holds, or else what is wrong with it and the moves that lead there. */
    public static <S, M> Optional<String> findFlaw(Certificate<S, M> certificate) {
        return new Walk<>(certificate).findFlaw();
    }

    private record Visit<S, M>(S state, Iterator<M> movesLeft) {}

    private static final class Walk<S, M> {
        private final Certificate<S, M> certificate;
        private final AndOrProblem<S, M> problem;
        private final Deque<Visit<S, M>> visits = new ArrayDeque<>();
        private final Deque<M> line = new ArrayDeque<>();
        /** False while a state is on the line, and true once it is confirmed. */
        private final Map<S, Boolean> finished = new HashMap<>();

        Walk(Certificate<S, M> certificate) {
            this.certificate = certificate;
            this.problem = certificate.problem();
        }

        Optional<String> findFlaw() {
            String flaw = arriveAt(certificate.root());
            while (flaw == null && !visits.isEmpty()) {
                Visit<S, M> visit = visits.getLast();
                while (line.size() >= visits.size()) {
                    line.removeLast();
                }
                if (visit.movesLeft.hasNext()) {
                    line.addLast(visit.movesLeft.next());
                    flaw = arriveAt(problem.next(visit.state, line.getLast()));
                } else {
                    finished.put(visits.removeLast().state, true);
                }
            }
            return Optional.ofNullable(flaw).map(reason -> "after " + line + ", " + reason);
        }

        private @Nullable String arriveAt(S state) {
            Status claim = certificate.claim();
            Status status = problem.status(state);
            if (status != Status.OPEN) {
                return status == claim ? null : "play ends as " + status;
            }
            Boolean confirmed = finished.putIfAbsent(state, false);
            if (confirmed != null) {
                return confirmed || problem.repetition() == claim ? null : "play goes round in a circle";
            }
            List<M> moves = problem.moves(state);
            if (problem.proverMoves(state) == (claim == Status.PROVEN)) {
                M move = certificate.strategy().get(state);
                if (move == null) {
                    return "the strategy has no move";
                }
                if (!moves.contains(move)) {
                    return "the strategy's move " + move + " is not legal";
                }
                moves = List.of(move);
            }
            visits.addLast(new Visit<>(state, moves.iterator()));
            return null;
        }
    }
}
