package dev.mcts.go.internal.playout;

import static dev.mcts.go.internal.board.Points.EAST;
import static dev.mcts.go.internal.board.Points.NORTH;
import static dev.mcts.go.internal.board.Points.PASS;
import static dev.mcts.go.internal.playout.PlayoutWeights.half;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Points;
import java.util.Arrays;

/** The weight of every point of a board for both colours, with the sums of each row and of all. */
final class WeightMap {
    private final Board board;
    private final PlayoutWeights weights;
    private final long[] points = new long[Points.COUNT];
    private final long[] rows = new long[Points.COUNT / NORTH + 1];
    private long total;

    WeightMap(Board board, PlayoutWeights weights) {
        this.board = board;
        this.weights = weights;
    }

    /** Weighs a newly loaded board. */
    void weighAll() {
        Arrays.fill(points, 0, Points.extent(board.size()), 0);
        Arrays.fill(rows, 0);
        total = 0;
        for (int i = 0; i < board.emptyCount(); i++) {
            weigh(board.empty(i));
        }
    }

    /** Weighs the points whose codes the board's last move changed. */
    void weighChanges() {
        if (board.last() == PASS) {
            return;
        }
        weighAround(board.last());
        for (int i = 0; i < board.capturedCount(); i++) {
            weighAround(board.captured(i));
        }
        for (int i = 0; i < board.atariChangeCount(); i++) {
            weigh(board.atariChange(i));
        }
    }

    void weigh(int point) {
        add(point / NORTH, update(point));
    }

    /** Scales a point's weight for the player to move, rounding up, until it is weighed again. */
    void scale(int point, double factor) {
        long pair = PlayoutWeights.pair((int) Math.ceil(factor * weight(point, board.toMove())), board.toMove());
        add(point / NORTH, pair - points[point]);
        points[point] = pair;
    }

    int weight(int point, int color) {
        return half(points[point], color);
    }

    int total(int color) {
        return half(total, color);
    }

    /** Returns the point that holds a ticket below the total, where each holds as many as its weight. */
    int find(int ticket, int color) {
        int left = ticket;
        int row = 1;
        for (int sum; left >= (sum = half(rows[row], color)); row++) {
            left -= sum;
        }
        int point = row * NORTH;
        while (left >= 0) {
            left -= half(points[++point], color);
        }
        return point;
    }

    private void weighAround(int point) {
        int row = point / NORTH;
        long below = updateThree(point - NORTH);
        long level = updateThree(point);
        long above = updateThree(point + NORTH);
        rows[row - 1] += below;
        rows[row + 1] += above;
        rows[row] += level;
        total += below + level + above;
    }

    private long updateThree(int point) {
        return update(point - EAST) + update(point) + update(point + EAST);
    }

    private long update(int point) {
        long old = points[point];
        long pair = weights.pairAt(board.code(point));
        points[point] = pair;
        return pair - old;
    }

    private void add(int row, long change) {
        rows[row] += change;
        total += change;
    }
}
