package dev.mcts.go.internal.board;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShapesTest {
    /** The killing shapes by their sorted degrees, with the degree of the vital point or 0. */
    private static final Map<String, Integer> KILLING =
            Map.of("0", 0, "11", 0, "112", 2, "1113", 3, "2222", 0, "12223", 3, "11114", 4, "112224", 4);

    private static final int CENTRE = Points.at(7, 7);

    @Test
    void classifiesEveryShapeOfUpToSevenPointsInEveryOrientation() {
        Set<Set<Integer>> level = Set.of(Set.of(CENTRE));
        for (int size = 1; size < 7; size++) {
            level.forEach(ShapesTest::check);
            level = grown(level);
        }
        assertThat(level).hasSize(760); // the fixed heptominoes
        level.forEach(ShapesTest::check);
    }

    private static Set<Set<Integer>> grown(Set<Set<Integer>> shapes) {
        Set<Set<Integer>> larger = new HashSet<>();
        for (Set<Integer> shape : shapes) {
            for (int point : border(shape)) {
                Set<Integer> next = new HashSet<>(shape);
                next.add(point);
                int shift = CENTRE - Math.min(CENTRE, point);
                larger.add(next.stream().map(member -> member + shift).collect(toSet()));
            }
        }
        return larger;
    }

    private static Set<Integer> border(Set<Integer> shape) {
        return shape.stream()
                .flatMap(point -> IntStream.range(0, 4).mapToObj(side -> Points.around(point, side)))
                .filter(point -> !shape.contains(point))
                .collect(toSet());
    }

    private static long degree(int point, Set<Integer> shape) {
        return shape.stream().filter(other -> Points.areAdjacent(point, other)).count();
    }

    private static void check(Set<Integer> shape) {
        String degrees =
                shape.stream().map(point -> "" + degree(point, shape)).sorted().collect(joining());
        int vitalDegree = KILLING.getOrDefault(degrees, 0);
        int vital = shape.stream()
                .filter(point -> vitalDegree > 0 && degree(point, shape) == vitalDegree)
                .findAny()
                .orElse(Points.PASS);
        Board board = new Board(15);
        border(shape).forEach(point -> put(board, point, Codes.WHITE));
        Shapes shapes = new Shapes();
        for (int start : shape) {
            assertEquals(vital, shapes.vitalPoint(board, start, Codes.BLACK), degrees);
            assertEquals(Points.PASS, shapes.vitalPoint(board, start, Codes.WHITE), degrees);
        }
        Board filled = new Board(15);
        shape.stream().filter(point -> point != CENTRE).forEach(point -> put(filled, point, Codes.BLACK));
        filled.giveTurn(Codes.BLACK);
        assertEquals(KILLING.containsKey(degrees), shapes.makesKillingShape(filled, CENTRE), degrees);
    }

    private static void put(Board board, int point, int color) {
        board.giveTurn(color);
        board.play(point);
    }
}
