package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Guesses the target of a problem that marks none. */
final class TargetGuess {
    private TargetGuess() {}

    private record Candidate(Vertex stone, int regionSize, double height) {}

    static Vertex in(Position position) {
        return Stream.of(Color.values())
                .map(color -> candidate(position, color))
                .min(Comparator.comparingInt(Candidate::regionSize).thenComparingDouble(Candidate::height))
                .orElseThrow()
                .stone();
    }

    private static Candidate candidate(Position position, Color color) {
        List<Vertex> stones = position.stones(color);
        Vertex stone = new Grid(position)
                .blocksOn(stones).stream()
                        .max(Comparator.comparingInt(Set::size))
                        .orElseThrow(() -> new IllegalArgumentException("a problem needs stones of both colours"))
                        .iterator()
                        .next();
        int last = position.size() - 1;
        double height = stones.stream()
                .mapToInt(at -> Math.min(at.column(), last - at.column()) + Math.min(at.row(), last - at.row()))
                .average()
                .orElseThrow();
        return new Candidate(stone, regionSize(position, stone), height);
    }

    private static int regionSize(Position position, Vertex stone) {
        try {
            return Tsumego.enclosed(position, stone).region().size();
        } catch (OpenProblemException open) {
            return Integer.MAX_VALUE;
        }
    }
}
