package dev.mcts.examples.programs.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.tsumego.Tsumego;
import java.util.List;

/**
 * A problem from a file, ready to solve.
 *
 * @param name the file, with the problem's number if it holds several
 * @param sides the side to move, or both if nothing says which
 * @param notes what was guessed or altered, which the user must be told
 */
record NamedProblem(String name, Tsumego problem, List<Color> sides, List<String> notes) {}
