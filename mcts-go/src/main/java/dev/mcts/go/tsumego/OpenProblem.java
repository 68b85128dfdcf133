package dev.mcts.go.tsumego;

import static dev.mcts.go.tsumego.TsumegoOutcome.KO;
import static dev.mcts.go.tsumego.TsumegoOutcome.LOSS;
import static dev.mcts.go.tsumego.TsumegoOutcome.UNKNOWN;
import static dev.mcts.go.tsumego.TsumegoOutcome.WIN;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Solves a problem as a book prints it, with gaps in its wall and perhaps no mark.
 *
 * <p>A frame only ever helps the attacker. So life in a narrow frame is life, while a kill or a ko has to hold as the
 * frame widens. Each frame first tries the move of the one before, which is cheaper, and keeps the answer to the point.
 */
final class OpenProblem {
    /** Beyond the standard frame, a doubt is worth this many expansions for each frame. */
    private static final int EXPANSIONS_TO_CONFIRM = 100_000;

    private final TsumegoSolver solver;
    private final Position position;
    private final Color toMove;
    private final SharedBudget budget;

    OpenProblem(TsumegoSolver solver, Position position, Color toMove, SharedBudget budget) {
        this.solver = solver;
        this.position = position;
        this.toMove = toMove;
        this.budget = budget;
    }

    /** A problem is about a group whose fate the next move decides. Any other answer would rest on the guess alone. */
    TsumegoSolution solveUnmarked() {
        List<TargetGuess.Candidate> groups = TargetGuess.in(position);
        List<Vertex> likeliest = groups.get(0).targets();
        TsumegoSolution first = solveNarrowly(likeliest);
        if (groups.size() == 1 && enclosed(likeliest.get(0)).isPresent()) {
            return first.after(budget);
        }
        Optional<TsumegoSolution> answer = ifAtStake(first, likeliest);
        for (int next = 1; next < groups.size() && answer.isEmpty() && first.outcome() != UNKNOWN; next++) {
            List<Vertex> targets = groups.get(next).targets();
            try {
                answer = ifAtStake(solveNarrowly(targets), targets);
            } catch (OpenProblemException tooLarge) {
                break;
            }
        }
        return answer.map(found -> found.after(budget)).orElseGet(() -> first.unknown(budget));
    }

    /** After a crosscut the frame goes around all the stones, if they fit. */
    TsumegoSolution solve(Vertex target) {
        Optional<Tsumego> bothSides = enclosed(target).isEmpty() && FittedFrame.isCrosscut(position, target)
                ? ifClosed(stone -> Tsumego.framed(position, stone, 1), target)
                : Optional.empty();
        return bothSides
                .map(problem -> solver.solve(problem, toMove, Optional.empty(), budget))
                .orElseGet(() ->
                        widen(solveNarrowly(List.of(target)), List.of(target)).after(budget));
    }

    /**
     * Tries the pass before the wide frames, which may take all that is left of the budget. After a crosscut only life
     * is believed.
     */
    private Optional<TsumegoSolution> ifAtStake(TsumegoSolution narrow, List<Vertex> targets) {
        boolean isSure = enclosed(targets.get(0)).isPresent() || !FittedFrame.isCrosscut(position, targets.get(0));
        boolean wasAtStake = narrow.passFails(budget);
        TsumegoSolution wide = widen(narrow, targets);
        boolean isAtStake = wide.outcome() == narrow.outcome() ? wasAtStake : wide.passFails(budget);
        return isAtStake && (isSure || lives(wide)) ? Optional.of(wide) : Optional.empty();
    }

    private TsumegoSolution solveNarrowly(List<Vertex> targets) {
        Vertex target = targets.get(0);
        Optional<Tsumego> enclosed = enclosed(target);
        TsumegoSolution known = solveAll(
                enclosed.orElseGet(() -> FittedFrame.NARROW.close(position, target)),
                targets,
                Optional.empty(),
                budget);
        if (enclosed.isPresent() || known.outcome() == UNKNOWN || lives(known)) {
            return known;
        }
        return framed(FittedFrame.STANDARD, target)
                .map(problem -> solveAll(problem, targets, known.move(), budget))
                .orElseGet(() -> known.unknown(budget));
    }

    private TsumegoSolution widen(TsumegoSolution narrow, List<Vertex> targets) {
        TsumegoSolution known = narrow;
        for (FittedFrame frame : List.of(FittedFrame.THIN_WALLED, FittedFrame.WIDE)) {
            boolean isFinal = known.outcome() == UNKNOWN
                    || lives(known)
                    || enclosed(targets.get(0)).isPresent();
            Optional<Tsumego> problem = isFinal ? Optional.empty() : framed(frame, targets.get(0));
            if (problem.isPresent()) {
                TsumegoSolution wider =
                        solveAll(problem.get(), targets, known.move(), budget.part(EXPANSIONS_TO_CONFIRM));
                known = wider.outcome() != UNKNOWN && overturns(wider, known) ? wider : known;
            }
        }
        return known;
    }

    /** The defender needs one of the targets to live, and the attacker should kill them all. */
    private TsumegoSolution solveAll(Tsumego problem, List<Vertex> targets, Optional<Vertex> hint, SharedBudget share) {
        TsumegoSolution best = solver.solve(problem, toMove, hint, share);
        for (Vertex target : targets.subList(1, targets.size())) {
            if (best.outcome() == UNKNOWN || lives(best) || !problem.region().contains(target)) {
                continue;
            }
            TsumegoSolution other = solver.solve(
                    Tsumego.within(problem.position(), target, problem.region()), toMove, best.move(), share);
            if (other.outcome() == UNKNOWN) {
                return other;
            }
            if (toMove == problem.defender()) {
                best = isBetterForDefender(other, best) ? other : best;
            } else if (other.move().isPresent()
                    && (other.outcome().compareTo(best.outcome()) > 0
                            || !other.move().equals(best.move()))) {
                // The first move took only a part of the group. This one is better if it takes that part too.
                TsumegoSolution both = solver.solve(problem, toMove, other.move(), share);
                best = !both.move().equals(other.move()) ? best : other.outcome() == KO ? other : both;
            }
        }
        return best;
    }

    private boolean lives(TsumegoSolution solution) {
        return lifeOf(solution) == WIN;
    }

    /** An attacker's move changes only if the old one no longer works. */
    private boolean overturns(TsumegoSolution wider, TsumegoSolution known) {
        return isBetterForDefender(wider, known)
                || (wider.outcome() == known.outcome()
                        && toMove != known.problem().defender()
                        && !wider.move().equals(known.move()));
    }

    private boolean isBetterForDefender(TsumegoSolution solution, TsumegoSolution other) {
        return lifeOf(solution).compareTo(lifeOf(other)) < 0;
    }

    /** Returns the outcome as the defender sees it. */
    private TsumegoOutcome lifeOf(TsumegoSolution solution) {
        TsumegoOutcome outcome = solution.outcome();
        return toMove == solution.problem().defender()
                ? outcome
                : outcome == WIN ? LOSS : outcome == LOSS ? WIN : outcome;
    }

    private Optional<Tsumego> enclosed(Vertex target) {
        return ifClosed(stone -> Tsumego.enclosed(position, stone), target);
    }

    private Optional<Tsumego> framed(FittedFrame frame, Vertex target) {
        return ifClosed(stone -> frame.close(position, stone), target);
    }

    private static Optional<Tsumego> ifClosed(Function<Vertex, Tsumego> closing, Vertex target) {
        try {
            return Optional.of(closing.apply(target));
        } catch (OpenProblemException open) {
            return Optional.empty();
        }
    }
}
