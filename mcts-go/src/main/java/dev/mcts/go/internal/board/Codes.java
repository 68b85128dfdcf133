package dev.mcts.go.internal.board;

/**
 * The 3x3 neighbourhood of a point in 20 bits, which answers most questions about a move without reading the board.
 *
 * <pre>
 * bits  0-3   the chain to the N, E, S, W is in atari (kept for empty points only)
 * bits  4-11  the colours to the N, E, S, W
 * bits 12-19  the colours to the NE, SE, SW, NW
 * </pre>
 *
 * A set of sides is a mask of four bits in the same order.
 */
public final class Codes {
    public static final int EMPTY = 0;
    public static final int BLACK = 1;
    public static final int WHITE = 2;
    public static final int OFF_BOARD = 3;

    public static final int BITS = 20;
    public static final int ATARI_BITS = 4;
    public static final int ALL_SIDES = 15;

    private static final int CORNER_SHIFT = 12;
    private static final int SIDE_MASK = (1 << CORNER_SHIFT) - 1;

    // A move fills no eye if its sides rule one out, or if it is legal and its corners rule one out. Each table holds
    // its half of the answer, so one AND decides. Black's flags are the even bits, and White's the odd.
    private static final int LEGAL = 1;
    private static final int NOT_ENCLOSED = 1 << 2;
    private static final int NOT_SAFELY_ENCLOSED = 1 << 4;

    /** A flag of the sides alone: see {@link #mayBeSelfAtariOfSeveral}. */
    private static final int CRAMPED_JOIN = 1 << 6;

    private static final char[] SIDES_BY_COLOR = new char[256];
    private static final byte[] SIDE_FLAGS = new byte[SIDE_MASK + 1];
    private static final byte[] CORNER_FLAGS = new byte[256];

    static {
        for (int colors = 0; colors < 256; colors++) {
            for (int side = 0; side < 4; side++) {
                SIDES_BY_COLOR[colors] |= (char) (1 << (4 * (colors >> (2 * side) & 3) + side));
            }
            CORNER_FLAGS[colors] = (byte) (cornerFlags(colors, BLACK) | cornerFlags(colors, WHITE) << 1);
        }
        for (int code = 0; code <= SIDE_MASK; code++) {
            SIDE_FLAGS[code] = (byte) (sideFlags(code, BLACK) | sideFlags(code, WHITE) << 1);
            SIDE_FLAGS[code] |= (byte) (joinFlag(code, BLACK) | joinFlag(code, WHITE) << 1);
        }
    }

    private Codes() {}

    public static int opponent(int color) {
        return color ^ 3;
    }

    /** Returns where the colour in a direction of {@link Points#around} is kept. */
    public static int shift(int direction) {
        return ATARI_BITS + 2 * direction;
    }

    /** Returns the sides that have a colour. */
    public static int sides(int code, int color) {
        return SIDES_BY_COLOR[code >>> ATARI_BITS & 255] >>> (4 * color) & ALL_SIDES;
    }

    /** Returns which of the eight neighbours are empty, as a mask in the order of {@link Points#around}. */
    public static int emptyDirections(int code) {
        return sides(code, EMPTY) | corners(code, EMPTY) << 4;
    }

    /** Returns the corners that have a colour, as a mask of NE, SE, SW, NW. */
    public static int corners(int code, int color) {
        return sides(code >>> (CORNER_SHIFT - ATARI_BITS), color);
    }

    /** Returns the sides of an empty point where a chain of the colour is in atari. */
    public static int sidesInAtari(int code, int color) {
        return sides(code, color) & code;
    }

    public static boolean captures(int code, int color) {
        return sidesInAtari(code, opponent(color)) != 0;
    }

    /** Returns whether a move is no suicide. */
    public static boolean isLegal(int code, int color) {
        return (SIDE_FLAGS[code & SIDE_MASK] & color * LEGAL) != 0;
    }

    /** Returns whether a move is legal and fills no eye of the mover. */
    public static boolean fillsNoEye(int code, int color) {
        return (flags(code) & color * (LEGAL | NOT_ENCLOSED)) != 0;
    }

    /** As {@link #fillsNoEye}, but a point next to a chain in atari is no eye. */
    public static boolean fillsNoSafeEye(int code, int color) {
        return (flags(code) & color * (LEGAL | NOT_SAFELY_ENCLOSED)) != 0;
    }

    /** Returns whether a move joins a friend, captures nothing and has at most one empty neighbour. */
    static boolean mayBeSelfAtariOfSeveral(int code, int color) {
        return (SIDE_FLAGS[code & SIDE_MASK] & color * CRAMPED_JOIN) != 0;
    }

    private static int flags(int code) {
        return SIDE_FLAGS[code & SIDE_MASK] & CORNER_FLAGS[code >>> CORNER_SHIFT & 255];
    }

    private static int sideFlags(int code, int color) {
        int own = sides(code, color);
        if (sides(code, EMPTY) == 0 && (own & ~code) == 0 && !captures(code, color)) {
            return 0;
        }
        if ((own | sides(code, OFF_BOARD)) != ALL_SIDES) {
            return LEGAL | NOT_ENCLOSED | NOT_SAFELY_ENCLOSED;
        }
        return sidesInAtari(code, color) != 0 ? LEGAL | NOT_SAFELY_ENCLOSED : LEGAL;
    }

    private static int joinFlag(int code, int color) {
        boolean isCramped = Integer.bitCount(sides(code, EMPTY)) <= 1 && !captures(code, color);
        return isCramped && sides(code, color) != 0 ? CRAMPED_JOIN : 0;
    }

    private static int cornerFlags(int corners, int color) {
        int enemies = Integer.bitCount(sides(corners << ATARI_BITS, opponent(color)));
        boolean onEdge = sides(corners << ATARI_BITS, OFF_BOARD) != 0;
        boolean falseEye = enemies > (onEdge ? 0 : 1);
        return (falseEye ? LEGAL : 0) | NOT_ENCLOSED | NOT_SAFELY_ENCLOSED;
    }
}
