package dev.mcts.go.internal.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({"2, 300", "3, 600", "5, 1500", "9, 600", "19, 520"})
    void agreesWithFloodFillAfterEveryRandomMove(int size, int moves) {
        Random random = new Random(size);
        Board board = new Board(size);
        NaiveBoard naive = new NaiveBoard(size);
        NaiveBoard previous = naive;
        History history = History.startingAt(board);
        Set<Long> seen = new HashSet<>(Set.of(0L));
        for (int move = 0; move < moves; move++) {
            List<Integer> legal = new ArrayList<>(List.of(Points.PASS));
            for (int point : naive.points()) {
                NaiveBoard next = naive.colors[point] == Codes.EMPTY ? naive.after(point, board.toMove()) : null;
                boolean isLegal = next != null && !Arrays.equals(next.colors, previous.colors);
                assertEquals(isLegal, board.isLegal(point));
                if (isLegal) {
                    legal.add(point);
                    assertTactics(board, point, naive, next);
                    assertEquals(seen.contains(next.hash()), history.isRepeatedBy(board, point));
                }
            }
            int point = legal.get(random.nextInt(legal.size()));
            previous = naive;
            naive = point == Points.PASS ? naive : naive.after(point, board.toMove());
            Board before = board.copy();
            board.play(point);
            history = history.then(board.last(), board);
            seen.add(naive.hash());
            assertSame(board, naive);
            assertFindsRescues(board.copy(), naive);
            assertReportsItsChanges(before, board, naive.points());
        }
    }

    private static void assertTactics(Board board, int move, NaiveBoard before, NaiveBoard after) {
        int mover = board.toMove();
        boolean captures = Codes.captures(board.code(move), mover);
        assertEquals(!captures && after.liberties(move) == 1, Tactics.isSelfAtari(board, move));
        int friend = Points.first(move, Codes.sides(board.code(move), mover));
        assertEquals(friend != move && Tactics.isSelfAtari(board, move), Tactics.isSelfAtariOfSeveral(board, move));
        if (friend != move) {
            boolean hasTwo = before.liberties(friend) == 2;
            assertEquals(hasTwo, Tactics.firstOfTwoLiberties(board, board.chain(friend)) != Points.PASS);
            if (hasTwo && !captures) {
                assertEquals(after.liberties(move) >= 3, Tactics.gainsLiberties(board, board.chain(friend), move));
            }
        }
    }

    /** A rescue extends a chain that the last move left in atari, or captures a neighbour of that chain. */
    private static void assertFindsRescues(Board board, NaiveBoard naive) {
        int mover = board.toMove();
        Set<Integer> expected = new HashSet<>();
        for (int side = 0; side < 4 && board.last() != Points.PASS; side++) {
            int stone = Points.around(board.last(), side);
            if (naive.colors[stone] != mover || naive.liberties(stone) > 1) {
                continue;
            }
            for (int move : naive.points()) {
                if (board.isLegal(move)) {
                    NaiveBoard after = naive.after(move, mover);
                    boolean extendsIt =
                            naive.region(stone).stream().anyMatch(member -> Points.areAdjacent(member, move));
                    boolean isSaved = extendsIt
                            ? after.liberties(stone) > 1 || Codes.captures(board.code(move), mover)
                            : naive.region(stone).stream().anyMatch(member -> losesANeighbour(member, naive, after));
                    if (isSaved) {
                        expected.add(move);
                    }
                }
            }
        }
        PointSet rescues = new PointSet();
        Tactics.findRescues(board, rescues);
        assertThat(IntStream.range(0, rescues.size()).map(rescues::get)).containsExactlyInAnyOrderElementsOf(expected);
    }

    private static boolean losesANeighbour(int stone, NaiveBoard before, NaiveBoard after) {
        return IntStream.range(0, 4)
                .map(side -> Points.around(stone, side))
                .anyMatch(point -> before.colors[point] != Codes.EMPTY && after.colors[point] == Codes.EMPTY);
    }

    private static void assertSame(Board board, NaiveBoard naive) {
        for (int point : naive.points()) {
            assertEquals(naive.colors[point], board.color(point));
            if (naive.colors[point] == Codes.EMPTY) {
                assertEquals(naive.code(point), board.code(point));
            } else if (board.chain(point) == point) {
                assertEquals(naive.liberties(point) == 1, board.isInAtari(point));
                assertEquals(naive.region(point).size(), board.chainSize(point));
            }
        }
        assertThat(IntStream.range(0, board.emptyCount())
                        .map(board::empty)
                        .sorted()
                        .toArray())
                .isEqualTo(Arrays.stream(naive.points())
                        .filter(point -> naive.colors[point] == Codes.EMPTY)
                        .toArray());
        assertEquals(naive.hash(), board.hash());
        if (board.size() < 19 || board.emptyCount() < 150) {
            assertEquals(naive.areaLead(), new Area().count(board));
        }
    }

    private static void assertReportsItsChanges(Board before, Board after, int[] points) {
        Set<Integer> reported = new HashSet<>();
        IntStream.range(0, after.atariChangeCount()).forEach(i -> reported.add(after.atariChange(i)));
        for (int i = -1; i < after.capturedCount(); i++) {
            int centre = i < 0 ? after.last() : after.captured(i);
            reported.add(centre);
            IntStream.range(0, 8).forEach(direction -> reported.add(Points.around(centre, direction)));
        }
        assertThat(Arrays.stream(points).filter(p -> before.code(p) != after.code(p) && !reported.contains(p)))
                .isEmpty();
    }
}
