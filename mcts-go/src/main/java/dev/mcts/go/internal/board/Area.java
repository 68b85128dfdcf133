package dev.mcts.go.internal.board;

import static dev.mcts.go.internal.board.Codes.BLACK;
import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Codes.WHITE;

/** Area counting, with every stone alive. It holds scratch space. */
public final class Area {
    private final Marks seen = new Marks();
    private final int[] region = new int[Points.COUNT];
    private final byte[] owners = new byte[Points.COUNT];

    /** Returns Black's area less White's. */
    public int count(Board board) {
        seen.clear();
        int lead = board.blackLead();
        for (int i = 0; i < board.emptyCount(); i++) {
            int point = board.empty(i);
            int code = board.code(point);
            if (Codes.sides(code, EMPTY) == 0) {
                owners[point] = (byte) sign(Codes.sides(code, BLACK), Codes.sides(code, WHITE));
            } else if (seen.add(point)) {
                flood(board, point);
            }
            lead += owners[point];
        }
        return lead;
    }

    /** Returns 1, -1 or 0 for a point of Black, White or neither on the board that was counted last. */
    public int owner(Board board, int point) {
        int color = board.color(point);
        return color == EMPTY ? owners[point] : 3 - 2 * color;
    }

    private void flood(Board board, int start) {
        int blackSides = 0;
        int whiteSides = 0;
        int size = 0;
        region[size++] = start;
        for (int i = 0; i < size; i++) {
            int code = board.code(region[i]);
            blackSides |= Codes.sides(code, BLACK);
            whiteSides |= Codes.sides(code, WHITE);
            for (int sides = Codes.sides(code, EMPTY); sides != 0; sides &= sides - 1) {
                int neighbour = Points.first(region[i], sides);
                if (seen.add(neighbour)) {
                    region[size++] = neighbour;
                }
            }
        }
        for (int i = 0; i < size; i++) {
            owners[region[i]] = (byte) sign(blackSides, whiteSides);
        }
    }

    private static int sign(int blackSides, int whiteSides) {
        return Integer.signum(blackSides) - Integer.signum(whiteSides);
    }
}
