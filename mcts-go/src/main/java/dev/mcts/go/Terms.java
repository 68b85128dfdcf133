package dev.mcts.go;

import java.util.List;
import java.util.Set;

/**
 * What a position holds besides its stones and moves.
 *
 * @param areaOffset what the search takes from Black's lead in area, komi aside. It counts area under all rules, since
 *     playouts fill their own territory. Territory is area less the stones played, and while the players alternate,
 *     Black's lead in those stays within half a point of a constant
 * @param filters which moves the search leaves out
 */
record Terms(int size, double komi, int handicap, RuleSet rules, double areaOffset, List<MoveFilter> filters) {
    /** The only points that one colour may consider during the next few moves of both, or the moves that it may not. */
    record MoveFilter(boolean allows, Color color, Set<Vertex> vertices, int moves) {}

    static Terms of(int size, double komi, int handicap, RuleSet rules) {
        return new Terms(size, komi, handicap, rules, 0, List.of());
    }

    /** Returns the terms for a search from the end of a line, with no filter. */
    Terms at(Line line) {
        double halfAMove = line.board().toMove() == Color.BLACK.code() ? 0.5 : -0.5;
        double offset = rules.countsTerritory() ? line.leadInStonesPlayed() + halfAMove : rules.compensation(handicap);
        return new Terms(size, komi, handicap, rules, offset, List.of());
    }

    Terms with(List<MoveFilter> others) {
        return new Terms(size, komi, handicap, rules, areaOffset, List.copyOf(others));
    }

    Terms withExtraKomi(int points) {
        return new Terms(size, komi + points, handicap, rules, areaOffset, filters);
    }

    Terms afterMove() {
        return filters.isEmpty()
                ? this
                : with(filters.stream()
                        .filter(filter -> filter.moves > 1)
                        .map(filter -> new MoveFilter(filter.allows, filter.color, filter.vertices, filter.moves - 1))
                        .toList());
    }

    boolean avoids(Color color, Vertex vertex) {
        boolean isRestricted = false;
        boolean isAllowed = vertex.isPass();
        for (MoveFilter filter : filters) {
            boolean isNamed = filter.color == color && filter.vertices.contains(vertex);
            if (isNamed && !filter.allows) {
                return true;
            }
            isRestricted |= filter.allows && filter.color == color;
            isAllowed |= isNamed;
        }
        return isRestricted && !isAllowed;
    }
}
