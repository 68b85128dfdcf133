package dev.mcts.go.internal.feature;

import static dev.mcts.go.internal.feature.Diamond.REACH;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.Codes;
import dev.mcts.go.internal.board.Points;
import java.util.Arrays;

/** A board as one word a row, from which a few shifts cut the largest {@link Diamond} around any point. */
public final class Surroundings {
    private static final long LOW_BITS = 0x5555_5555_5555_5555L;

    /** Two bits a point with the mover as Black, inside a margin of off-board points. */
    private final long[] rows = new long[Points.MAX_SIZE + 2 * REACH];

    public void read(Board board) {
        Arrays.fill(rows, -1L);
        for (int row = 0; row < board.size(); row++) {
            long colors = -1L;
            for (int point = Points.at(board.size() - 1, row); point >= Points.at(0, row); point--) {
                colors = colors << 2 | board.color(point);
            }
            long stones = board.toMove() == Codes.BLACK ? 0 : (colors ^ colors >>> 1) & LOW_BITS;
            rows[row + REACH] = ~(~(colors ^ 3 * stones) << (2 * REACH));
        }
    }

    public long of(int point) {
        int row = Points.row(point) + REACH;
        int shift = 2 * Points.column(point);
        return (rows[row + 3] >>> (shift + 6) & 0x3)
                | (rows[row + 2] >>> (shift + 2) & 0x3FF) << 2
                | (rows[row + 1] >>> (shift + 2) & 0x3FF) << 12
                | (rows[row] >>> shift & 0x3FFF) << 22
                | (rows[row - 1] >>> (shift + 2) & 0x3FF) << 36
                | (rows[row - 2] >>> (shift + 2) & 0x3FF) << 46
                | (rows[row - 3] >>> (shift + 6) & 0x3) << 56;
    }
}
