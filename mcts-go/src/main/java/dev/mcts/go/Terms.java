package dev.mcts.go;

import java.util.List;
import java.util.Set;

/**
 * What a position holds besides its stones and moves.
 *
 * @param areaOffset what the search takes from Black's lead in area, komi aside. It counts area under all rules, since
 *     playouts fill their own territory. Territory is area less the stones played, and while the players alternate,
 *     Black's lead in those stays within half a point of a constant
 * @param avoided moves that the search leaves out
 */
record Terms(int size, double komi, int handicap, RuleSet rules, double areaOffset, List<Avoided> avoided) {
    /** Moves that one colour does not consider during the next few moves of both. */
    record Avoided(Color color, Set<Vertex> vertices, int moves) {}

    static Terms of(int size, double komi, int handicap, RuleSet rules) {
        return new Terms(size, komi, handicap, rules, 0, List.of());
    }

    /** Returns the terms for a search from the end of a line, with no move avoided. */
    Terms at(Line line) {
        double halfAMove = line.board().toMove() == Color.BLACK.code() ? 0.5 : -0.5;
        double offset = rules.countsTerritory() ? line.leadInStonesPlayed() + halfAMove : rules.compensation(handicap);
        return new Terms(size, komi, handicap, rules, offset, List.of());
    }

    Terms avoiding(List<Avoided> moves) {
        return new Terms(size, komi, handicap, rules, areaOffset, List.copyOf(moves));
    }

    Terms afterMove() {
        return avoided.isEmpty()
                ? this
                : avoiding(avoided.stream()
                        .filter(entry -> entry.moves > 1)
                        .map(entry -> new Avoided(entry.color, entry.vertices, entry.moves - 1))
                        .toList());
    }

    boolean avoids(Color color, Vertex vertex) {
        return avoided.stream().anyMatch(entry -> entry.color == color && entry.vertices.contains(vertex));
    }
}
