package dev.mcts.examples.programs.tsumego;

import dev.mcts.api.Budget;
import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import dev.mcts.go.tsumego.OpenProblemException;
import dev.mcts.go.tsumego.Tsumego;
import dev.mcts.go.tsumego.TsumegoSolution;
import dev.mcts.go.tsumego.TsumegoSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A problem from a file, ready to solve.
 *
 * @param name the file, with the problem's number if it holds several
 * @param target the stone that the file or the user names
 * @param closed the problem, if the options say how to close it
 * @param sides the side to move, or both if nothing says which
 * @param notes what the user must be told, whatever the answer
 */
record NamedProblem(
        String name,
        Position position,
        Optional<Vertex> target,
        Optional<Tsumego> closed,
        List<Color> sides,
        List<String> notes) {
    TsumegoSolution solve(TsumegoSolver solver, Color side, Budget budget) {
        if (closed.isPresent()) {
            return solver.solve(closed.get(), side, budget);
        }
        return target.isPresent()
                ? solver.solve(position, target.get(), side, budget)
                : solver.solve(position, side, budget);
    }

    /** Returns this problem with one target and one frame, so that every algorithm gets the same. */
    NamedProblem fixed() {
        return new NamedProblem(name, position, target, closed.or(() -> Optional.of(close())), sides, notes);
    }

    private Tsumego close() {
        Vertex stone = target.orElseGet(() -> Tsumego.guessTarget(position));
        try {
            return Tsumego.enclosed(position, stone);
        } catch (OpenProblemException open) {
            return Tsumego.fitted(position, stone);
        }
    }

    /** Returns what was guessed or altered on the way to the problem that was solved. */
    List<String> assumptions(Tsumego solved) {
        List<String> assumptions = new ArrayList<>();
        if (target.isEmpty()) {
            assumptions.add("no target is marked; guessed " + solved.target() + " (use --target for another)");
        }
        Color attacker = solved.defender().opponent();
        if (!solved.position().stones(attacker).equals(position.stones(attacker))) {
            assumptions.add(
                    "the problem is open, so the answer is for a frame of the attacker's stones, which favours the attacker");
        }
        return assumptions;
    }
}
