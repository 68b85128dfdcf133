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
    private final LocalRules rules;
    private final Fight fight;
    private final AndOrSolver<Situation, Integer> solver;
    private long tableEntries;

    Reading(Arena arena, Network network, ProofSearch.Builder settings) {
        this.arena = arena;
        this.network = network;
        this.settings = settings;
        this.rules = new LocalRules(arena);
        this.fight = Fight.pruned(arena, network);
        this.solver = settings.build(fight, fight::key);
    }

    static Status goal(Situation now) {
        return now.attackerMoves ? Status.PROVEN : Status.DISPROVEN;
    }

    long tableEntries() {
        return tableEntries;
    }

    Verdict<Integer> solve(Situation now, SharedBudget shared) {
        return search(decisiveGame(now, shared), shared);
    }

    /** Returns the situation in a simpler game whose result carries over, or else as it is. */
    private Situation decisiveGame(Situation now, SharedBudget shared) {
        if (now.threats >= 0 || fight.status(now) != Status.OPEN || !hasMoat(now)) {
            return now;
        }
        long guess = fight.guess(now);
        List<Status> hopes = Network.logProof(guess) < Network.logDisproof(guess)
                ? List.of(Status.PROVEN, Status.DISPROVEN)
                : List.of(Status.DISPROVEN, Status.PROVEN);
        for (Status hope : hopes) {
            Situation bound = now.with(hope == Status.PROVEN ? Waiting.IN_EVERY_KO : Waiting.NEVER);
            if (search(bound, shared).status() == hope) {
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

    private Verdict<Integer> search(Situation now, SharedBudget shared) {
        Verdict<Integer> verdict = solver.solve(now, shared.left());
        shared.charge(verdict.stats());
        tableEntries = verdict.stats().tableEntries();
        return verdict;
    }

    /** Returns a move that wins a situation known to be won by the side to move, unless the budget runs out. */
    Optional<Integer> winningMove(Situation now, SharedBudget shared) {
        // Where a static rule settled the situation, some move keeps it settled or ends the fight.
        return solve(now, shared)
                .action()
                .or(() -> rules.moves(now).stream()
                        .sorted(Comparator.comparing((Integer move) -> fight.status(fight.next(now, move)) != goal(now))
                                .thenComparing(move -> fight.next(now, move).group != 0)
                                .thenComparing(move -> move != LocalRules.PASS))
                        .filter(move -> solve(fight.next(now, move), shared).status() == goal(now))
                        .findFirst());
    }

    /** Returns whether a move is legal and is found to win. */
    boolean wins(Situation now, int move, SharedBudget shared) {
        return rules.moves(now).contains(move)
                && solve(rules.play(now, move), shared).status() == goal(now);
    }

    /** Returns whether a pass is found to lose. */
    boolean passLoses(Situation now, SharedBudget shared) {
        Situation next = rules.play(now, LocalRules.PASS);
        return solve(next, shared).status() == goal(next);
    }

    /** Returns every legal move that wins for the side to move, unless the budget runs out. */
    Optional<List<Integer>> winningMoves(Situation now, SharedBudget shared) {
        List<Integer> winning = new ArrayList<>();
        for (int move : rules.moves(now)) {
            Status status = solve(rules.play(now, move), shared).status();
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
        SharedBudget shared = new SharedBudget(budget);
        return solver.mainLine(decisiveGame(root, shared), shared.left());
    }

    /**
     * Proves a claim again with no move left out, so that the checker need not trust the pruning. Returns whether that
     * was done in time; a proof that fails its check is a fault of the solver.
     */
    boolean check(Situation root, Status claim, SharedBudget shared) {
        Fight whole = Fight.withEveryMove(arena, network);
        AndOrSolver<Situation, Integer> prover = settings.build(whole, whole::key);
        shared.charge(prover.solve(root, shared.left()).stats());
        var certificate = prover.certify(root, shared.left());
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
