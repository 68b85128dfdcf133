package dev.mcts.proofnumber;

import dev.mcts.api.Budget;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Solves states of one {@link AndOrProblem}. It keeps its table between calls, so a search that ran out of budget can
 * be taken up again, and what follows a solution is cheap.
 *
 * <p>A solver serves one caller at a time; a second gets an {@link IllegalStateException}. A problem that breaks its
 * contract gives a {@link dev.mcts.api.ModelException}, one that throws passes its exception on, and one that blocks
 * blocks the search. An interrupt ends a search as a spent budget does.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class AndOrSolver<S, A> {
    private final Prover<S, A> prover;
    private final Requests<S> requests;

    AndOrSolver(Prover<S, A> prover) {
        this.prover = prover;
        this.requests = new Requests<>(prover.graph());
    }

    /** Proves or disproves a state. A spent budget leaves it {@code OPEN}. */
    public Verdict<A> solve(S state, Budget budget) {
        return requests.serve(state, budget, tracker -> {
            long entry = prover.solve(state, tracker);
            return new Verdict<>(entry, prover.decidingAction(state, entry), tracker.stats());
        });
    }

    /** Returns the status after each action of a state, in the actions' order. All share the one budget. */
    public Map<A, Status> solveActions(S state, Budget budget) {
        return requests.serve(state, budget, tracker -> {
            Map<A, Status> statuses = new LinkedHashMap<>();
            for (A action : prover.graph().actions(state)) {
                statuses.put(action, Entry.status(prover.solve(prover.graph().next(state, action), tracker)));
            }
            return Collections.unmodifiableMap(statuses);
        });
    }

    /**
     * Returns a line in which the winner plays winning actions and the loser those that took most work to refute. It
     * ends with the game, a repetition or the budget, and need not be the shortest win.
     */
    public List<A> mainLine(S state, Budget budget) {
        return requests.serve(state, budget, tracker -> prover.mainLine(state, tracker));
    }

    /**
     * Solves a state and returns the whole proof, or nothing if the budget runs out. Each state of the proof counts as
     * an expansion and takes memory beyond the table.
     */
    public Optional<Certificate<S, A>> certify(S state, Budget budget) {
        return requests.serve(state, budget, tracker -> CertificateExtractor.extract(prover, state, tracker));
    }
}
