package dev.mcts.examples.programs.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import dev.mcts.go.tsumego.Tsumego;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.Optional;

/** Draws the part of the board around a problem, with the target in parentheses and the first move as 1. */
final class Diagram {
    private static final int SURROUNDINGS = 2;

    private Diagram() {}

    static String draw(Tsumego problem, Optional<Vertex> move) {
        Position position = problem.position();
        IntSummaryStatistics columns =
                problem.region().stream().mapToInt(Vertex::column).summaryStatistics();
        IntSummaryStatistics rows =
                problem.region().stream().mapToInt(Vertex::row).summaryStatistics();
        int left = Math.max(0, columns.getMin() - SURROUNDINGS);
        int right = Math.min(position.size() - 1, columns.getMax() + SURROUNDINGS);
        StringBuilder text = new StringBuilder("   ");
        for (int column = left; column <= right; column++) {
            text.append(' ').append(Vertex.at(column, 0).toString().charAt(0));
        }
        int bottom = Math.max(0, rows.getMin() - SURROUNDINGS);
        for (int row = Math.min(position.size() - 1, rows.getMax() + SURROUNDINGS); row >= bottom; row--) {
            StringBuilder line = new StringBuilder(" ");
            for (int column = left; column <= right; column++) {
                Vertex point = Vertex.at(column, row);
                char symbol = move.equals(Optional.of(point)) ? '1' : symbol(position, point);
                if (point.equals(problem.target())) {
                    line.setCharAt(line.length() - 1, '(');
                }
                line.append(symbol).append(point.equals(problem.target()) ? ')' : ' ');
            }
            text.append(String.format(
                    Locale.ROOT, "%n%3d%s", row + 1, line.toString().stripTrailing()));
        }
        return text.toString();
    }

    private static char symbol(Position position, Vertex point) {
        return position.stoneAt(point)
                .map(color -> color == Color.BLACK ? 'X' : 'O')
                .orElse('.');
    }
}
