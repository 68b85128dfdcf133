package dev.mcts.go.tsumego;

import dev.mcts.api.Budget;
import dev.mcts.proofnumber.AndOrSolver;
import dev.mcts.proofnumber.CertificateChecker;
import dev.mcts.proofnumber.ProofSearch;
import dev.mcts.proofnumber.Status;
import dev.mcts.proofnumber.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The searches of one problem, which share a table. Unlike a bare search, it finds moves in settled situations too. */
final class Reading {
    private final Fight fight;
    private final AndOrSolver<Situation, Integer> solver;
    private long tableEntries;

    Reading(Fight fight, ProofSearch.Builder settings) {
        this.fight = fight;
        this.solver = settings.build(fight, fight::key);
    }

    static Status goal(Situation now) {
        return now.attackerMoves ? Status.PROVEN : Status.DISPROVEN;
    }

    long tableEntries() {
        return tableEntries;
    }

    Verdict<Integer> solve(Situation now, Purse purse) {
        Verdict<Integer> verdict = solver.solve(now, purse.left());
        purse.charge(verdict.stats());
        tableEntries = verdict.stats().tableEntries();
        return verdict;
    }

    /** Returns a move that wins a situation known to be won by the side to move, unless the purse runs out. */
    Optional<Integer> winningMove(Situation now, Purse purse) {
        // Where a static rule settled the situation, some move keeps it settled or ends the fight.
        return solve(now, purse)
                .move()
                .or(() -> fight.moves(now).stream()
                        .sorted(Comparator.comparing((Integer move) -> fight.status(fight.next(now, move)) != goal(now))
                                .thenComparing(move -> fight.next(now, move).group != 0)
                                .thenComparing(move -> move != Rules.PASS))
                        .filter(move -> solve(fight.next(now, move), purse).status() == goal(now))
                        .findFirst());
    }

    Map<Integer, Status> solveMoves(Situation now, Budget budget) {
        return solver.solveMoves(now, budget);
    }

    List<Integer> mainLine(Situation root, Budget budget) {
        return solver.mainLine(root, budget);
    }

    /** Returns whether the proof could be written out in time; one that fails its check is a fault of the solver. */
    boolean check(Situation root, Status claim, Purse purse) {
        var certificate = solver.certify(root, purse.left());
        if (certificate.isEmpty()) {
            return false;
        }
        Optional<String> flaw = certificate.get().claim() == claim
                ? CertificateChecker.findFlaw(certificate.get())
                : Optional.of("it claims the opposite");
        if (flaw.isPresent()) {
            throw new IllegalStateException("The proof does not hold: " + flaw.get());
        }
        return true;
    }
}
