package dev.mcts.go.tsumego;

import dev.mcts.go.Color;
import dev.mcts.go.Position;
import dev.mcts.go.Vertex;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Neighbours and blocks on a whole board. It serves to set a problem up, so it is plain rather than fast. */
record Grid(Position position) {
    private static final int[][] SIDES = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
    private static final int[][] CORNERS = {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}};

    boolean contains(int column, int row) {
        return Math.min(column, row) >= 0 && Math.max(column, row) < position.size();
    }

    boolean isEmpty(Vertex point) {
        return position.stoneAt(point).isEmpty();
    }

    boolean holds(Vertex point, Color color) {
        return position.stoneAt(point).filter(color::equals).isPresent();
    }

    List<Vertex> neighbours(Vertex point) {
        return offsets(point, SIDES);
    }

    List<Vertex> diagonals(Vertex point) {
        return offsets(point, CORNERS);
    }

    /** Returns the points next to any of these, leaving these out. */
    Set<Vertex> border(Collection<Vertex> points) {
        Set<Vertex> border = new LinkedHashSet<>();
        points.forEach(point -> border.addAll(neighbours(point)));
        points.forEach(border::remove);
        return border;
    }

    /** Returns the blocks that have a stone on any of these points. */
    List<Set<Vertex>> blocksOn(Collection<Vertex> points) {
        List<Set<Vertex>> blocks = new ArrayList<>();
        for (Vertex point : points) {
            if (!isEmpty(point) && blocks.stream().noneMatch(block -> block.contains(point))) {
                Color color = position.stoneAt(point).orElseThrow();
                blocks.add(spread(point, this::neighbours, next -> holds(next, color)));
            }
        }
        return blocks;
    }

    List<Vertex> libertiesOutside(Set<Vertex> block, Set<Vertex> region) {
        return border(block).stream()
                .filter(point -> isEmpty(point) && !region.contains(point))
                .toList();
    }

    int liberties(Vertex stone) {
        return libertiesOutside(blocksOn(List.of(stone)).get(0), Set.of()).size();
    }

    Set<Vertex> flood(Vertex start, Predicate<Vertex> allowed) {
        return spread(start, this::neighbours, allowed);
    }

    /** Returns what a king could reach from a point without stepping on a colour's stones. */
    Set<Vertex> reach(Vertex start, Color barrier) {
        Function<Vertex, List<Vertex>> around = point -> {
            List<Vertex> points = neighbours(point);
            points.addAll(diagonals(point));
            return points;
        };
        return spread(start, around, next -> !holds(next, barrier));
    }

    private static Set<Vertex> spread(Vertex start, Function<Vertex, List<Vertex>> steps, Predicate<Vertex> allowed) {
        Set<Vertex> reached = new LinkedHashSet<>(List.of(start));
        List<Vertex> queue = new ArrayList<>(reached);
        for (int next = 0; next < queue.size(); next++) {
            steps.apply(queue.get(next)).stream()
                    .filter(allowed)
                    .filter(reached::add)
                    .forEach(queue::add);
        }
        return reached;
    }

    private List<Vertex> offsets(Vertex point, int[][] steps) {
        List<Vertex> points = new ArrayList<>();
        for (int[] step : steps) {
            if (contains(point.column() + step[0], point.row() + step[1])) {
                points.add(Vertex.at(point.column() + step[0], point.row() + step[1]));
            }
        }
        return points;
    }
}
