package dev.mcts.go.internal.board;

import static dev.mcts.go.internal.board.Codes.EMPTY;
import static dev.mcts.go.internal.board.Points.EAST;
import static dev.mcts.go.internal.board.Points.NORTH;
import static dev.mcts.go.internal.board.Points.PASS;

/**
 * The eye spaces that cannot make two eyes, as empty regions and as chains given up to fill one. They are one or two
 * points, the square, and the shapes around a vital point: any three, the pyramid, the bulky five, the cross and the
 * rabbity six. It holds scratch space.
 */
public final class Shapes {
    private static final int LARGEST = 6;

    /** For the colours of a code, the OR of the absent colours for which it {@linkplain #allowsNakade allows nakade}. */
    private static final byte[] ABSENT_COLORS = new byte[1 << (Codes.BITS - Codes.ATARI_BITS)];

    static {
        for (int colors = 0; colors < ABSENT_COLORS.length; colors++) {
            for (int color = Codes.BLACK; color <= Codes.WHITE; color++) {
                ABSENT_COLORS[colors] |= (byte) (allowsNakade(colors << Codes.ATARI_BITS, color) ? color : 0);
            }
        }
    }

    private final PointSet shape = new PointSet();

    /** Returns the sides of a point where an empty region may have a vital point and touch no stone of a colour. */
    public static int sidesWithNakade(Board board, int point, int absentColor) {
        return Codes.sides(board.code(point), EMPTY)
                & (mayBeInNakade(board, point + NORTH, absentColor)
                        | mayBeInNakade(board, point + EAST, absentColor) << 1
                        | mayBeInNakade(board, point - NORTH, absentColor) << 2
                        | mayBeInNakade(board, point - EAST, absentColor) << 3);
    }

    private static int mayBeInNakade(Board board, int point, int absentColor) {
        return ABSENT_COLORS[board.code(point) >>> Codes.ATARI_BITS & 0xFFFF] >> (absentColor - 1) & 1;
    }

    /** No such region is one point, holds two squares, or touches the colour in a point's 3x3 neighbourhood. */
    private static boolean allowsNakade(int code, int absentColor) {
        int open = Codes.sides(code, EMPTY);
        int nextOpen = open >>> 1 | open << 3;
        return open != 0
                && Codes.sides(code, absentColor) == 0
                && ((open | nextOpen) & Codes.corners(code, absentColor)) == 0
                && Integer.bitCount(open & nextOpen & Codes.corners(code, EMPTY)) < 2;
    }

    /** Returns the vital point of the empty region around a point, if it has one and touches no stone of a colour. */
    public int vitalPoint(Board board, int start, int absentColor) {
        if (mayBeInNakade(board, start, absentColor) == 0) {
            return PASS;
        }
        shape.clear();
        shape.add(start);
        int hubs = 0;
        for (int i = 0; i < shape.size(); i++) {
            int point = shape.get(i);
            int open = Codes.sides(board.code(point), EMPTY);
            hubs += (Integer.bitCount(open) + 1) >> 2; // Only the vital point can have three or four neighbours.
            if (open != sidesWithNakade(board, point, absentColor) || hubs > 1) {
                return PASS;
            }
            for (; open != 0; open &= open - 1) {
                shape.add(Points.first(point, open));
            }
            if (shape.size() > LARGEST) {
                return PASS;
            }
        }
        return shape.size() < 3 ? PASS : vitalPoint();
    }

    /** Returns whether an empty point is the vital point of a region that only one colour touches. */
    public boolean isVital(Board board, int point) {
        return Integer.bitCount(Codes.sides(board.code(point), EMPTY)) >= 2
                && (vitalPoint(board, point, Codes.BLACK) == point || vitalPoint(board, point, Codes.WHITE) == point);
    }

    /**
     * Returns whether a move on an empty point is legal, ko aside, fills no own eye, and is no self-atari but with a
     * killing shape. That leaves a seki standing, while throw-ins and nakade stay possible.
     */
    public boolean isPlayable(Board board, int move) {
        return Codes.fillsNoSafeEye(board.code(move), board.toMove())
                && (!Tactics.isSelfAtari(board, move) || makesKillingShape(board, move));
    }

    /** Returns whether the chain that a move makes is a killing shape. */
    public boolean makesKillingShape(Board board, int move) {
        int friends = Codes.sides(board.code(move), board.toMove());
        int size = 1 + Tactics.stonesOn(board, move, friends);
        if (size <= 3 || size > LARGEST) {
            return size <= 3;
        }
        shape.clear();
        shape.add(move);
        for (; friends != 0; friends &= friends - 1) {
            for (int stone = Points.first(move, friends); !shape.contains(stone); stone = board.nextStone(stone)) {
                shape.add(stone);
            }
        }
        return vitalPoint() != PASS || (size == 4 && hasLoop());
    }

    private int vitalPoint() {
        for (int i = 0; i < shape.size(); i++) {
            // The vital point touches all the others, or in a five or six all but the far corner of a square.
            int untouched = shape.size() - 1 - degree(shape.get(i));
            if (untouched == 0 || (untouched == 1 && shape.size() >= 5 && hasLoop())) {
                return shape.get(i);
            }
        }
        return PASS;
    }

    private boolean hasLoop() {
        int degrees = 0;
        for (int i = 0; i < shape.size(); i++) {
            degrees += degree(shape.get(i));
        }
        return degrees >= 2 * shape.size();
    }

    private int degree(int point) {
        int degree = 0;
        for (int i = 0; i < shape.size(); i++) {
            degree += Points.areAdjacent(point, shape.get(i)) ? 1 : 0;
        }
        return degree;
    }
}
