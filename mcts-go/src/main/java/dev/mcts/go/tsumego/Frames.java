package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToIntFunction;

/** Closes an open problem with a ring of the attacker's stones. */
final class Frames {
    /** A strip this narrow between the stones and an edge belongs to the problem. */
    private static final int NEAR_EDGE = 2;

    private Frames() {}

    /** The lines inside the ring, along one axis. */
    private record Span(int first, int last) {
        static Span of(List<Vertex> stones, ToIntFunction<Vertex> axis, int margin, int size) {
            IntSummaryStatistics lines = stones.stream().mapToInt(axis).summaryStatistics();
            int first = lines.getMin() - margin;
            int last = lines.getMax() + margin;
            return new Span(first <= NEAR_EDGE ? 0 : first, last >= size - 1 - NEAR_EDGE ? size - 1 : last);
        }

        int distanceTo(int line) {
            return Math.max(first - line, line - last);
        }
    }

    static Position around(Position position, Color attacker, int margin) {
        if (margin < 0 || margin > Position.MAX_SIZE) {
            throw new IllegalArgumentException("margin must be from 0 to 19, but was " + margin);
        }
        List<Vertex> stones = new ArrayList<>(position.stones(attacker));
        stones.addAll(position.stones(attacker.opponent()));
        int size = position.size();
        Span columns = Span.of(stones, Vertex::column, margin, size);
        Span rows = Span.of(stones, Vertex::row, margin, size);
        List<Vertex> ring = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (Math.max(columns.distanceTo(column), rows.distanceTo(row)) == 1) {
                    ring.add(Vertex.at(column, row));
                }
            }
        }
        if (ring.isEmpty()) {
            throw new OpenProblemException("the board has no room for a ring with a margin of " + margin);
        }
        return withRing(position, attacker, ring);
    }

    static Position withRing(Position position, Color attacker, List<Vertex> ring) {
        List<Vertex> attackers = new ArrayList<>(position.stones(attacker));
        attackers.addAll(ring);
        List<Vertex> defenders = position.stones(attacker.opponent());
        try {
            return attacker == Color.BLACK
                    ? position.withStones(attackers, defenders)
                    : position.withStones(defenders, attackers);
        } catch (IllegalArgumentException smothered) {
            throw new OpenProblemException("the frame takes a block's last liberty");
        }
    }
}
