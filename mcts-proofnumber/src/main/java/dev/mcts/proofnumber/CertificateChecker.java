package dev.mcts.proofnumber;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One check of a {@link Certificate}. It must share no code with the solvers, or it could share their faults. */
final class CertificateChecker<S, A> {
    private record Visit<S, A>(S state, Iterator<A> actionsLeft) {}

    private final Certificate<S, A> certificate;
    private final AndOrProblem<S, A> problem;
    private final Deque<Visit<S, A>> visits = new ArrayDeque<>();
    private final Deque<A> line = new ArrayDeque<>();
    /** False while a state is on the line, and true once it is confirmed. */
    private final Map<S, Boolean> finished = new HashMap<>();

    CertificateChecker(Certificate<S, A> certificate) {
        this.certificate = certificate;
        this.problem = certificate.problem();
    }

    Optional<String> findFlaw() {
        String flaw = arriveAt(certificate.root());
        while (flaw == null && !visits.isEmpty()) {
            Visit<S, A> visit = visits.getLast();
            while (line.size() >= visits.size()) {
                line.removeLast();
            }
            if (visit.actionsLeft.hasNext()) {
                line.addLast(visit.actionsLeft.next());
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
        List<A> actions = problem.actions(state);
        if (problem.proverMoves(state) == (claim == Status.PROVEN)) {
            A action = certificate.strategy().get(state);
            if (action == null) {
                return "the strategy has no action";
            }
            if (!actions.contains(action)) {
                return "the strategy's action " + action + " is not legal";
            }
            actions = List.of(action);
        }
        visits.addLast(new Visit<>(state, actions.iterator()));
        return null;
    }
}
