package dev.mcts.go.internal.scoring;

import static dev.mcts.go.internal.board.Codes.BLACK;
import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Codes.OFF_BOARD;
import static dev.mcts.go.internal.board.Codes.WHITE;

import dev.mcts.go.internal.board.Board;
import dev.mcts.go.internal.board.PointSet;
import dev.mcts.go.internal.board.Points;
import java.util.BitSet;

/** Whose living stones border each region of empty points and dead stones. */
final class Regions {
    /** A colour, both ORed together, or none; and nothing for a living stone. */
    private final int[] borders = new int[Points.COUNT];

    Regions(Board board, BitSet dead) {
        BitSet seen = new BitSet();
        PointSet region = new PointSet();
        for (int start = 0; start < Points.extent(board.size()); start++) {
            if (seen.get(start) || (board.color(start) != EMPTY && !dead.get(start))) {
                continue;
            }
            int colors = 0;
            region.clear();
            region.add(start);
            for (int i = 0; i < region.size(); i++) {
                for (int side = 0; side < 4; side++) {
                    int next = Points.around(region.get(i), side);
                    if (board.color(next) == EMPTY || dead.get(next)) {
                        region.add(next);
                    } else if (board.color(next) != OFF_BOARD) {
                        colors |= board.color(next);
                    }
                }
            }
            for (int i = 0; i < region.size(); i++) {
                seen.set(region.get(i));
                borders[region.get(i)] = colors;
            }
        }
    }

    boolean isNeutral(int point) {
        return borders[point] == (BLACK | WHITE);
    }

    /** Returns 1 for Black's territory, -1 for White's and 0 for any other point. */
    int territory(int point) {
        return borders[point] == BLACK ? 1 : borders[point] == WHITE ? -1 : 0;
    }
}
