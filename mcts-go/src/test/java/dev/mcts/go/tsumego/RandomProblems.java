package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Makes up enclosed problems in which Black attacks: in a corner, on a side, or now and then in the centre. */
final class RandomProblems {
    private static final int SIZE = 13;

    private RandomProblems() {}

    static Tsumego next(Random random, int fewestEmpty, int mostEmpty, int mostPoints) {
        while (true) {
            Set<Vertex> inside = outline(random, mostPoints);
            try {
                Position position = fill(inside, random);
                Tsumego problem = Tsumego.enclosed(position, target(position, random));
                if (problem.emptyPoints() >= fewestEmpty
                        && problem.emptyPoints() <= mostEmpty
                        && problem.region().size() <= mostPoints) {
                    return problem;
                }
            } catch (IllegalArgumentException unusable) {
                // A block had no liberty, or White no stone: draw again.
            }
        }
    }

    /** Returns a problem as books print them: its wall has gaps, and a frame closes it further out. */
    static Tsumego nextFramed(Random random) {
        while (true) {
            Tsumego closed = next(random, 6, 16, 24);
            List<Vertex> black = new ArrayList<>(closed.position().stones(Color.BLACK));
            black.removeIf(stone -> random.nextInt(3) == 0);
            try {
                Position open =
                        closed.position().withStones(black, closed.position().stones(Color.WHITE));
                return Tsumego.framed(open, closed.target(), random.nextInt(2));
            } catch (OpenProblemException tooLarge) {
                // Draw again.
            }
        }
    }

    /** Takes points out of the region at random, so that blocks straddle it and some outside it can be captured. */
    static Tsumego withHolesInRegion(Tsumego problem, Random random) {
        List<Vertex> region = new ArrayList<>(problem.region());
        region.removeIf(point -> !point.equals(problem.target()) && random.nextInt(6) == 0);
        return Tsumego.within(problem.position(), problem.target(), region);
    }

    private static Set<Vertex> outline(Random random, int mostPoints) {
        int left = random.nextInt(3) == 0 ? 2 : 0;
        int bottom = left > 0 && random.nextInt(5) == 0 ? 2 : 0;
        int width = 2 + random.nextInt(8);
        int height = 1 + random.nextInt(5);
        Set<Vertex> inside = new LinkedHashSet<>();
        for (int column = 0; column < width && inside.size() + height <= mostPoints; column++) {
            for (int row = 0; row < height; row++) {
                inside.add(Vertex.at(left + column, bottom + row));
            }
            int step = random.nextInt(3) - 1 - (column >= width - 3 ? random.nextInt(2) : 0);
            height = Math.max(1, Math.min(6, height + step));
        }
        return inside;
    }

    private static Position fill(Set<Vertex> inside, Random random) {
        Grid grid = new Grid(Position.empty(SIZE));
        Set<Vertex> wall = grid.border(inside);
        Set<Vertex> black = new LinkedHashSet<>(wall);
        inside.forEach(point -> black.addAll(grid.diagonals(point)));
        black.removeAll(inside);
        List<Vertex> white = new ArrayList<>();
        double density = 0.5 + 0.4 * random.nextDouble();
        double invaders = 0.2 * random.nextDouble();
        for (Vertex point : inside) {
            boolean onEdge = grid.neighbours(point).size() < 4;
            boolean nearWall = grid.neighbours(point).stream().anyMatch(wall::contains);
            if (random.nextDouble() < density * (nearWall ? 1 : 0.55) * (onEdge ? 0.35 : 1)) {
                white.add(point);
            } else if (random.nextDouble() < invaders) {
                black.add(point);
            }
        }
        return grid.position().withStones(black, white);
    }

    private static Vertex target(Position position, Random random) {
        List<Vertex> white = position.stones(Color.WHITE);
        Vertex any = white.get(random.nextInt(white.size()));
        var largest = new Grid(position).blocksOn(white).stream().max(Comparator.comparingInt(Set::size));
        return random.nextInt(4) == 0 ? any : largest.orElseThrow().iterator().next();
    }
}
