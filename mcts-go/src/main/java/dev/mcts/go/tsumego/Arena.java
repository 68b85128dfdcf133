package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Vertex;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The part of the board that can change, with one bit for each of its points, so that a set of points is a {@code
 * long}. It is the region, and any block next to it whose liberties all lie inside: that can be captured, though nobody
 * may play where it stood. The rest of the board matters only through <em>anchors</em>, the points on which a stone
 * would touch a liberty that nobody can fill, or a friendly block that has one.
 *
 * <p>Regions come in any shape, so neighbours are looked up, a byte of the set at a time, rather than shifted.
 */
final class Arena {
    static final int MAX_POINTS = Long.SIZE;

    private static final int BYTE_VALUES = 256;

    final long all;
    final long playable;
    final long target;
    final long attackerAnchors;
    final long defenderAnchors;
    /** The points next to the outside, be it wall or not. */
    final long rim;

    final long initialAttackers;
    final long initialDefenders;

    private final List<Vertex> vertices;
    private final long[] neighbours = new long[MAX_POINTS];
    private final long[] diagonals = new long[MAX_POINTS];
    private final int[] edges = new int[MAX_POINTS];
    private final int[] outerAttackerDiagonals = new int[MAX_POINTS];
    private final long[] neighboursOfByte = new long[Long.BYTES * BYTE_VALUES];
    private final boolean wide;

    /** Throws {@link OpenProblemException} if more than 64 points can change. */
    Arena(Grid grid, Vertex targetStone, Set<Vertex> region) {
        Color defender = grid.position().stoneAt(targetStone).orElseThrow();
        Set<Vertex> points = changeable(grid, region);
        if (points.size() > MAX_POINTS) {
            throw new OpenProblemException("the region around " + targetStone + " has " + points.size()
                    + " points, and the limit is " + MAX_POINTS);
        }
        vertices = new ArrayList<>(points);
        vertices.sort(Comparator.comparing(Vertex::row).reversed().thenComparing(Vertex::column));
        wide = vertices.size() > Integer.SIZE;
        all = mask(vertices);
        playable = mask(region);
        target = mask(List.of(targetStone));
        initialAttackers = mask(grid.position().stones(defender.opponent()));
        initialDefenders = mask(grid.position().stones(defender));

        List<Vertex> outside = List.copyOf(grid.border(points));
        rim = mask(grid.border(outside));
        attackerAnchors = mask(grid.border(
                outside.stream().filter(point -> !grid.holds(point, defender)).toList()));
        defenderAnchors = mask(grid.border(outside.stream()
                .filter(point -> !grid.holds(point, defender.opponent()))
                .toList()));

        for (int point = 0; point < vertices.size(); point++) {
            Vertex vertex = vertices.get(point);
            neighbours[point] = mask(grid.neighbours(vertex));
            diagonals[point] = mask(grid.diagonals(vertex));
            edges[point] = 4 - grid.neighbours(vertex).size();
            for (Vertex corner : grid.diagonals(vertex)) {
                outerAttackerDiagonals[point] +=
                        !points.contains(corner) && grid.holds(corner, defender.opponent()) ? 1 : 0;
            }
        }
        for (int index = 0; index < neighboursOfByte.length; index++) {
            for (long rest = (long) (index % BYTE_VALUES) << (index / BYTE_VALUES * Byte.SIZE);
                    rest != 0;
                    rest &= rest - 1) {
                neighboursOfByte[index] |= neighbours[Long.numberOfTrailingZeros(rest)];
            }
        }
    }

    private static Set<Vertex> changeable(Grid grid, Set<Vertex> region) {
        Set<Vertex> points = new LinkedHashSet<>(region);
        for (Set<Vertex> block : grid.blocksOn(grid.border(region))) {
            if (grid.libertiesOutside(block, region).isEmpty()) {
                points.addAll(block);
            }
        }
        return points;
    }

    Vertex vertex(int point) {
        return vertices.get(point);
    }

    /** Returns the number of a vertex. One outside the arena is as good as a pass. */
    int point(Vertex vertex) {
        return vertices.contains(vertex) ? vertices.indexOf(vertex) : LocalRules.PASS;
    }

    long neighbours(int point) {
        return neighbours[point];
    }

    long diagonals(int point) {
        return diagonals[point];
    }

    /** Returns on how many edges of the board a point lies. */
    int edges(int point) {
        return edges[point];
    }

    /** Returns how many of a point's diagonal neighbours are the attacker's, inside the arena or outside. */
    int attackerDiagonals(int point, long attackers) {
        return outerAttackerDiagonals[point] + Long.bitCount(diagonals[point] & attackers);
    }

    long empty(Situation now) {
        return all & ~(now.attackers | now.defenders);
    }

    /** Returns the points on which an attacker's stone would join the wall. */
    long frontier(Situation now) {
        return around(now.wall) | attackerAnchors;
    }

    /** Returns every point that is next to one of these, which may include some of these. */
    long around(long points) {
        long[] table = neighboursOfByte;
        int low = (int) points;
        long around = table[low & 255]
                | table[256 + ((low >>> 8) & 255)]
                | table[512 + ((low >>> 16) & 255)]
                | table[768 + (low >>> 24)];
        if (wide) {
            int high = (int) (points >>> 32);
            around |= table[1024 + (high & 255)]
                    | table[1280 + ((high >>> 8) & 255)]
                    | table[1536 + ((high >>> 16) & 255)]
                    | table[1792 + (high >>> 24)];
        }
        return around;
    }

    /** Returns the seeds, and the points of {@code within} that are connected to them through {@code within}. */
    long flood(long seeds, long within) {
        long reached = seeds;
        long fresh = seeds;
        while (fresh != 0) {
            fresh = around(fresh) & within & ~reached;
            reached |= fresh;
        }
        return reached;
    }

    private long mask(Collection<Vertex> points) {
        long mask = 0;
        for (Vertex point : points) {
            int index = vertices.indexOf(point);
            mask |= index < 0 ? 0 : 1L << index;
        }
        return mask;
    }
}
