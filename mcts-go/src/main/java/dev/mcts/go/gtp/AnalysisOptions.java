package dev.mcts.go.gtp;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The arguments of Leela Zero's analysis commands, in any order: a colour, the interval with or without its name,
 * {@code minmoves N}, and any number of {@code allow} or {@code avoid} with a colour, vertices and a count of moves.
 */
final class AnalysisOptions {
    private static final int DEFAULT_CENTISECONDS = 100;

    private record Filter(Color color, Set<Vertex> vertices, int moves) {}

    private final Position position;
    private final List<Filter> allowed = new ArrayList<>();
    private final List<Filter> avoided = new ArrayList<>();
    private final Set<Color> resolute = new HashSet<>();
    private Color color;
    private int centiseconds = DEFAULT_CENTISECONDS;
    private int minMoves;

    AnalysisOptions(GtpArguments arguments, Position position) {
        this.position = position;
        color = position.toMove();
        while (arguments.remaining() > 0) {
            if (arguments.nextMatches("[0-9]++")) {
                centiseconds = arguments.count();
            } else if (arguments.nextMatches("[bw].*")) {
                color = arguments.color();
            } else {
                switch (arguments.keyword()) {
                    case "interval" -> centiseconds = arguments.count();
                    case "minmoves" -> minMoves = arguments.count();
                    case "allow" -> allowed.add(filter(arguments, false));
                    case "avoid" -> avoided.add(filter(arguments, true));
                    default -> throw GtpError.syntax();
                }
            }
        }
    }

    Color color() {
        return color;
    }

    /** An interval of 0 asks for no reports on the way. */
    Duration interval() {
        return Duration.ofMillis(10L * (centiseconds == 0 ? Integer.MAX_VALUE : centiseconds));
    }

    int minMoves() {
        return minMoves;
    }

    boolean mayResign() {
        return !resolute.contains(color);
    }

    /** Returns the position to search. A point is allowed if any filter in force allows it, and a pass always is. */
    Position root() {
        Position root = position.withToMove(color);
        for (Filter filter : avoided) {
            root = root.avoiding(filter.color, filter.vertices, filter.moves);
        }
        Set<Vertex> board = rectangle(Vertex.at(0, 0), Vertex.at(position.size() - 1, position.size() - 1));
        for (Filter filter : allowed) {
            Set<Vertex> others = new HashSet<>(board);
            allowed.stream()
                    .filter(other -> other.color == filter.color && other.moves >= filter.moves)
                    .forEach(other -> others.removeAll(other.vertices));
            root = root.avoiding(filter.color, others, filter.moves);
        }
        return root;
    }

    private Filter filter(GtpArguments arguments, boolean avoids) {
        Color player = arguments.color();
        Set<Vertex> vertices = new HashSet<>();
        for (String item : arguments.keyword().split(",", -1)) {
            GtpArguments corners = new GtpArguments(List.of(item.split(":", 2)));
            if (item.equals("resign")) {
                if (avoids) {
                    resolute.add(player);
                }
            } else if (corners.remaining() == 2) {
                vertices.addAll(rectangle(corners.vertex(), corners.vertex()));
            } else if (!item.isEmpty()) {
                vertices.add(corners.vertex());
            }
        }
        int moves = arguments.count();
        if (moves < 1 || vertices.stream().anyMatch(at -> Math.max(at.column(), at.row()) >= position.size())) {
            throw GtpError.syntax();
        }
        return new Filter(player, vertices, moves);
    }

    private static Set<Vertex> rectangle(Vertex from, Vertex to) {
        if (from.isPass() || to.isPass()) {
            throw GtpError.syntax();
        }
        return new HashSet<>(Vertex.rectangle(from, to));
    }
}
