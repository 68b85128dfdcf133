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

    private record Filter(boolean avoids, Color color, Set<Vertex> vertices, int moves) {}

    private final Position position;
    private final List<Filter> filters = new ArrayList<>();
    private final Set<Color> mustPlayOn = new HashSet<>();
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
                    case "allow" -> filters.add(filter(arguments, false));
                    case "avoid" -> filters.add(filter(arguments, true));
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
        return !mustPlayOn.contains(color);
    }

    /** Returns the position to search. */
    Position root() {
        Position root = position.withToMove(color);
        for (Filter filter : filters) {
            root = filter.avoids
                    ? root.avoiding(filter.color, filter.vertices, filter.moves)
                    : root.allowing(filter.color, filter.vertices, filter.moves);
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
                    mustPlayOn.add(player);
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
        return new Filter(avoids, player, vertices, moves);
    }

    private static List<Vertex> rectangle(Vertex from, Vertex to) {
        if (from.isPass() || to.isPass()) {
            throw GtpError.syntax();
        }
        return Vertex.rectangle(from, to);
    }
}
