package dev.mcts.go.tsumego;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.Move;
import dev.mcts.go.Vertex;
import dev.mcts.go.sgf.SgfNode;
import dev.mcts.proofnumber.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The answer to a life-and-death problem. It keeps the search's table, so the methods that take a budget serve
 * one caller at a time.
 */
public final class TsumegoSolution {
    /** What one search found. The last one decides the outcome. */
    record Claim(Situation root, Status status) {}

    private final Tsumego problem;
    private final Color toMove;
    private final TsumegoOutcome outcome;
    private final Optional<Integer> move;
    private final List<Claim> claims;
    private final Reading reading;
    private final long expansions;
    private final long tableEntries;
    private final Duration elapsed;

    TsumegoSolution(
            Tsumego problem,
            Color toMove,
            TsumegoOutcome outcome,
            Optional<Integer> move,
            List<Claim> claims,
            Reading reading,
            SharedBudget shared) {
        this.problem = problem;
        this.toMove = toMove;
        this.outcome = outcome;
        this.move = move;
        this.claims = claims;
        this.reading = reading;
        this.expansions = shared.expansions();
        this.tableEntries = reading.tableEntries();
        this.elapsed = shared.elapsed();
    }

    /** Returns this answer with the cost of all the searches that led to it. */
    TsumegoSolution after(SharedBudget spent) {
        return new TsumegoSolution(problem, toMove, outcome, move, claims, reading, spent);
    }

    TsumegoSolution unknown(SharedBudget spent) {
        return new TsumegoSolution(
                problem, toMove, TsumegoOutcome.UNKNOWN, Optional.empty(), List.of(), reading, spent);
    }

    /** Returns whether a pass is found to get less than the move. */
    boolean passFails(SharedBudget shared) {
        return move.isPresent() && reading.passLoses(decisive().root, shared);
    }

    /** Returns the problem that was solved, with its target and any frame. */
    public Tsumego problem() {
        return problem;
    }

    /** Returns the result for the side to move. */
    public TsumegoOutcome outcome() {
        return outcome;
    }

    /** Returns a first move that gets the win or the ko, possibly a pass; and nothing for any other outcome. */
    public Optional<Vertex> move() {
        return move.map(this::vertex);
    }

    /**
     * Returns every first move that gets the win or the ko, forcing moves and passes included; none for a loss; and
     * nothing if the outcome is unknown or the budget runs out.
     */
    public Optional<List<Vertex>> correctMoves(Budget budget) {
        if (move.isEmpty()) {
            return outcome == TsumegoOutcome.LOSS ? Optional.of(List.of()) : Optional.empty();
        }
        return reading.winningMoves(decisive().root, new SharedBudget(budget))
                .map(moves -> moves.stream().map(this::vertex).toList());
    }

    /**
     * Returns best play against the stiffest resistance, until life or death is plain, play repeats or the budget runs
     * out. A ko that is retaken at once stands for a threat and its answer, which are played elsewhere.
     */
    public List<Move> mainLine(Budget budget) {
        if (claims.isEmpty()) {
            return List.of();
        }
        List<Integer> points = reading.mainLine(decisive().root, budget);
        Color color = toMove;
        List<Move> line = new ArrayList<>();
        for (int point : points.isEmpty() ? move.stream().toList() : points) {
            line.add(new Move(color, vertex(point)));
            color = color.opponent();
        }
        return Collections.unmodifiableList(line);
    }

    /**
     * Proves the outcome and the move a second time, against every legal reply, and has each {@link
     * dev.mcts.proofnumber.Certificate} checked. Returns true if they hold, and false if the outcome is
     * unknown or the budget runs out. This takes a second table, and memory for the whole proof.
     *
     * @throws IllegalStateException if a proof does not hold, which would be a fault of this library
     */
    public boolean check(Budget budget) {
        SharedBudget shared = new SharedBudget(budget);
        for (Claim claim : claims) {
            boolean moverWins = claim.status == Reading.goal(claim.root);
            Situation start =
                    moverWins ? new LocalRules(problem.arena()).play(claim.root, move.orElseThrow()) : claim.root;
            if (!reading.check(start, claim.status, shared)) {
                return false;
            }
        }
        return !claims.isEmpty();
    }

    /**
     * Returns the problem as an SGF game with the outcome as its comment. The main line is the first variation, and the
     * other correct moves follow if the budget, which each of the two gets in full, allows finding them all.
     */
    public SgfNode toSgf(Budget budget) {
        List<List<Move>> lines = new ArrayList<>(List.of(mainLine(budget)));
        for (Vertex first : correctMoves(budget).orElse(List.of())) {
            if (!move().equals(Optional.of(first))) {
                lines.add(List.of(new Move(toMove, first)));
            }
        }
        return SolutionWriter.write(problem, toMove, outcome, lines);
    }

    /** Returns how often a position was expanded to find the outcome. */
    public long expansions() {
        return expansions;
    }

    /** Returns how many positions the table held by then. */
    public long tableEntries() {
        return tableEntries;
    }

    /** Returns the time it took to find the outcome. */
    public Duration elapsed() {
        return elapsed;
    }

    @Override
    public String toString() {
        return outcome + move().map(first -> " by " + first).orElse("");
    }

    private Claim decisive() {
        return claims.get(claims.size() - 1);
    }

    private Vertex vertex(int point) {
        return point == LocalRules.PASS ? Vertex.PASS : problem.arena().vertex(point);
    }
}
