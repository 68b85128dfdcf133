package dev.mcts.go.tsumego;

import dev.mcts.api.Budget;
import dev.mcts.proofnumber.AndOrSolver;
import dev.mcts.proofnumber.ProofSearch;
import dev.mcts.proofnumber.Status;
import dev.mcts.proofnumber.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The searches of one problem, which share a table. Unlike a bare search, it finds moves in settled situations too. */
final class Reading {
    private static final int SMALLEST_MOAT = 5;

    private final Arena arena;
    private final Network network;
    private final ProofSearch.Builder settings;
    private final Rules rules;
    private final Fight fight;
    private final AndOrSolver<Situation, Integer> solver;
    private long tableEntries;

    Reading(Arena arena, Network network, ProofSearch.Builder settings) {
        this.arena = arena;
        this.network = network;
        this.settings = settings;
        this.rules = new Rules(arena);
        this.fight = Fight.pruned(arena, network);
        this.solver = settings.build(fight, fight::key);
    }

    static Status goal(Situation now) {
        return now.attackerMoves ? Status.PROVEN : Status.DISPROVEN;
    }

    long tableEntries() {
        return tableEntries;
    }

    Verdict<Integer> solve(Situation now, Purse purse) {
        return search(decisiveGame(now, purse), purse);
    }

    /** Returns the situation in a simpler game whose result carries over, or else as it is. */
    private Situation decisiveGame(Situation now, Purse purse) {
        if (now.threats >= 0 || fight.status(now) != Status.OPEN || !hasMoat(now)) {
            return now;
        }
        long guess = fight.guess(now);
        List<Status> hopes = Network.logProof(guess) < Network.logDisproof(guess)
                ? List.of(Status.PROVEN, Status.DISPROVEN)
                : List.of(Status.DISPROVEN, Status.PROVEN);
        for (Status hope : hopes) {
            Situation bound = now.with(hope == Status.PROVEN ? Waiting.IN_EVERY_KO : Waiting.NEVER);
            if (search(bound, purse).status() == hope) {
                return bound;
            }
        }
        return now;
    }

    /**
     * Returns whether there is much space that the wall may cut off, as inside a frame. Only then do the simpler games
     * save more than it costs to try the wrong one first.
     */
    private boolean hasMoat(Situation now) {
        long near = now.defenders;
        for (int step = 0; step < 2; step++) {
            near |= arena.around(near) & ~now.attackers;
        }
        return Long.bitCount(arena.empty(now) & ~near) >= SMALLEST_MOAT;
    }

    private Verdict<Integer> search(Situation now, Purse purse) {
        Verdict<Integer> verdict = solver.solve(now, purse.left());
        purse.charge(verdict.stats());
        tableEntries = verdict.stats().tableEntries();
        return verdict;
    }

    /** Returns a move that wins a situation known to be won by the side to move, unless the purse runs out. */
    Optional<Integer> winningMove(Situation now, Purse purse) {
        // Where a static rule settled the situation, some move keeps it settled or ends the fight.
        return solve(now, purse)
                .action()
                .or(() -> rules.moves(now).stream()
                        .sorted(Comparator.comparing((Integer move) -> fight.status(fight.next(now, move)) != goal(now))
                                .thenComparing(move -> fight.next(now, move).group != 0)
                                .thenComparing(move -> move != Rules.PASS))
                        .filter(move -> solve(fight.next(now, move), purse).status() == goal(now))
                        .findFirst());
    }

    /** Returns every legal move that wins for the side to move, unless the purse runs out. */
    Optional<List<Integer>> winningMoves(Situation now, Purse purse) {
        List<Integer> winning = new ArrayList<>();
        for (int move : rules.moves(now)) {
            Status status = solve(rules.play(now, move), purse).status();
            if (status == Status.OPEN) {
                return Optional.empty();
            }
            if (status == goal(now)) {
                winning.add(move);
            }
        }
        return Optional.of(winning);
    }

    List<Integer> mainLine(Situation root, Budget budget) {
        Purse purse = new Purse(budget);
        return solver.mainLine(decisiveGame(root, purse), purse.left());
    }

    /**
     * Proves a claim again with no move left out, so that the checker need not trust the pruning. Returns whether that
     * was done in time; a proof that fails its check is a fault of the solver.
     */
    boolean check(Situation root, Status claim, Purse purse) {
        Fight whole = Fight.withEveryMove(arena, network);
        AndOrSolver<Situation, Integer> prover = settings.build(whole, whole::key);
        purse.charge(prover.solve(root, purse.left()).stats());
        var certificate = prover.certify(root, purse.left());
        if (certificate.isEmpty()) {
            return false;
        }
        Optional<String> flaw = certificate.get().claim() == claim
                ? certificate.get().findFlaw()
                : Optional.of("it claims the opposite");
        if (flaw.isPresent()) {
            throw new IllegalStateException("The proof does not hold: " + flaw.get());
        }
        return true;
    }
}
