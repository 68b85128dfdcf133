package dev.mcts.go.internal.board;

import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Codes.OFF_BOARD;

import java.util.Arrays;

/** How near each point is to the last move, and to any stone. It holds scratch space. */
public final class Nearness {
    /** The distance of everything that is more than three steps away. */
    public static final int FAR = 4;

    private final byte[] distances = new byte[Points.COUNT];
    private final int[] queue = new int[Points.COUNT];
    private int queued;

    /** A bit for each point within three steps of a stone, by row, with a spare row at either end. */
    private final int[] nearStones = new int[Points.MAX_SIZE + 2];

    /** Returns the steps from the last move, where those within a chain are free, or {@link #FAR}. */
    public int fromLastMove(int point) {
        return distances[point];
    }

    public boolean isInOpenSpace(int point) {
        return (nearStones[Points.row(point) + 1] >>> Points.column(point) & 1) == 0;
    }

    public void measureFromLastMove(Board board) {
        Arrays.fill(distances, (byte) FAR);
        queued = 0;
        reach(board, board.last(), 0);
        for (int i = 0; i < queued && distances[queue[i]] < FAR - 1; i++) {
            for (int side = 0; side < 4; side++) {
                reach(board, Points.around(queue[i], side), distances[queue[i]] + 1);
            }
        }
    }

    private void reach(Board board, int point, int distance) {
        if (distances[point] != FAR || board.color(point) == OFF_BOARD) {
            return;
        }
        int member = point;
        do {
            distances[member] = (byte) distance;
            queue[queued++] = member;
            member = board.color(point) == EMPTY ? point : board.nextStone(member);
        } while (member != point);
    }

    public void measureFromStones(Board board) {
        int size = board.size();
        Arrays.fill(nearStones, 0);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                nearStones[row + 1] |= Integer.signum(board.color(Points.at(column, row))) << column;
            }
        }
        for (int step = 1; step < FAR; step++) {
            int below = 0;
            for (int row = 1; row <= size; row++) {
                int here = nearStones[row];
                nearStones[row] = below | here | here << 1 | here >>> 1 | nearStones[row + 1];
                below = here;
            }
        }
    }
}
