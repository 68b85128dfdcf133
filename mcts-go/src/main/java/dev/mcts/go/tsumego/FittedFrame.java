package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A ring of the attacker's stones that follows the shape of a group, so that the cost of a search follows the fight
 * and not the empty board around it. The wider the frame, the less it favours the attacker.
 *
 * @param reach how far from the group's stones the ring lies. A step along the edge, where eyes are cheap, counts 2 and
 *     any other 3
 * @param wall how much of the attacker's own stones is open to attack
 */
record FittedFrame(int reach, Wall wall) {
    enum Wall {
        /** No block is. */
        SOLID,
        /** A block with two liberties that touches the group has as much room as the group. */
        FIRM,
        /** Also, a block with three next to the group or its liberties keeps them. */
        THIN
    }

    static final FittedFrame NARROW = new FittedFrame(6, Wall.FIRM);
    static final FittedFrame STANDARD = new FittedFrame(9, Wall.FIRM);
    static final FittedFrame THIN_WALLED = new FittedFrame(8, Wall.THIN);
    static final FittedFrame WIDE = new FittedFrame(12, Wall.FIRM);

    private static final int UNREACHED = Integer.MAX_VALUE;
    private static final int EDGE_STEP = 2;
    private static final int INNER_STEP = 3;
    /** Stones up to a knight's move apart are one group. */
    private static final int GROUP_GAP = 2 * INNER_STEP;
    /** A larger space beyond the reach is the open board. */
    private static final int LARGEST_POCKET = 12;

    /** Returns the points inside the ring, other than the stones of the wall. */
    Set<Vertex> inside(Position position, Vertex target) {
        Grid grid = new Grid(position);
        Color attacker = position.stoneAt(target).orElseThrow().opponent();
        Set<Vertex> near = new LinkedHashSet<>();
        distances(grid, target, attacker).forEach((point, distance) -> {
            if (distance <= reach) {
                near.add(point);
            }
        });
        // The far end of a large eye space is no place for the ring.
        Set<Vertex> inside = new LinkedHashSet<>(near);
        for (Vertex start : grid.border(near)) {
            if (grid.isEmpty(start)) {
                Set<Vertex> pocket = grid.flood(start, next -> !near.contains(next) && !grid.holds(next, attacker));
                if (pocket.size() <= LARGEST_POCKET
                        && 2
                                        * grid.border(pocket).stream()
                                                .filter(near::contains)
                                                .count()
                                > grid.border(pocket).size()) {
                    inside.addAll(pocket);
                }
            }
        }
        return inside;
    }

    /** Throws {@link OpenProblemException} if the ring does not fit or holds too much. */
    Tsumego close(Position position, Vertex target) {
        Set<Vertex> inside = inside(position, target);
        Grid grid = new Grid(position);
        List<Vertex> ring = beyond(grid, inside).filter(grid::isEmpty).toList();
        Position framed =
                Frames.withRing(position, Tsumego.colorOf(position, target).opponent(), ring);
        try {
            return Tsumego.enclosed(framed, target);
        } catch (OpenProblemException leaky) {
            return Tsumego.within(framed, target, inside);
        }
    }

    /**
     * Returns whether the group touches, diagonally, friends that have room of their own. The stones that cut them apart
     * are then in a fight of their own, which any frame would settle for them.
     */
    static boolean isCrosscut(Position position, Vertex target) {
        Grid grid = new Grid(position);
        Color defender = Tsumego.colorOf(position, target);
        Set<Vertex> inside = new FittedFrame(NARROW.reach, Wall.SOLID).inside(position, target);
        return beyond(grid, inside)
                .filter(point -> grid.holds(point, defender))
                .anyMatch(friend -> grid.diagonals(friend).stream()
                                .anyMatch(point -> inside.contains(point) && grid.holds(point, defender))
                        && TargetGuess.room(position, friend) > grid.liberties(friend));
    }

    private static Stream<Vertex> beyond(Grid grid, Set<Vertex> inside) {
        return inside.stream()
                .flatMap(point -> Stream.concat(grid.neighbours(point).stream(), grid.diagonals(point).stream()))
                .filter(point -> !inside.contains(point))
                .distinct();
    }

    private Map<Vertex, Integer> distances(Grid grid, Vertex target, Color attacker) {
        Map<Vertex, Integer> distances = new LinkedHashMap<>(Map.of(target, 0));
        Deque<Vertex> queue = new ArrayDeque<>(List.of(target));
        while (!queue.isEmpty()) {
            Vertex from = queue.remove();
            int soFar = distances.getOrDefault(from, 0);
            for (Vertex to : grid.neighbours(from)) {
                int distance = distance(grid, attacker, from, soFar, to);
                if (distance <= Math.max(reach, GROUP_GAP) && distance < distances.getOrDefault(to, UNREACHED)) {
                    distances.put(to, distance);
                    queue.add(to);
                }
            }
        }
        return distances;
    }

    private int distance(Grid grid, Color attacker, Vertex from, int soFar, Vertex to) {
        if (grid.isEmpty(to)) {
            return soFar + (grid.neighbours(to).size() < 4 ? EDGE_STEP : INNER_STEP);
        } else if (!grid.holds(to, attacker)) {
            return 0;
        } else if (grid.holds(from, attacker)) {
            return soFar;
        } else if (wall != Wall.SOLID && soFar == 0 && grid.liberties(to) <= 2) {
            return 0;
        }
        return wall == Wall.THIN && soFar <= INNER_STEP && grid.liberties(to) <= 3 ? reach - INNER_STEP : UNREACHED;
    }
}
