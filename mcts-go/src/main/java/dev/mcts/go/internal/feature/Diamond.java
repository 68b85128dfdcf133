package dev.mcts.go.internal.feature;

import dev.mcts.go.internal.board.Symmetries;
import java.util.Arrays;

/**
 * A pattern of the 12, 20 or 28 points nearest to a move, as a {@code long} key: two bits for each point in the order of
 * reading, with the mover as Black. The move's own two bits hold the number of rings beyond the 3x3 square, from 1 to 3.
 * A name is the rows of the pattern, in the letters of {@link Squares}.
 */
public final class Diamond {
    public static final int RINGS = 3;

    /** The furthest that a point is from the move along a line. */
    static final int REACH = 3;

    /** The points of each row from the top, on either side of the move's column. */
    private static final int[] HALF_WIDTHS = {0, 2, 2, 3, 2, 2, 0};

    private static final int POINTS = 29;
    private static final int CENTRE = POINTS / 2;
    private static final String LETTERS = ".XO#";

    private static final long[] MASKS = new long[RINGS + 1];
    private static final int[][] IMAGES = new int[Symmetries.COUNT][POINTS];

    /** By rings, the name of a pattern with {@code ?} for each point. */
    private static final String[] OUTLINES = {
        "", "?/???/??*??/???/?", "???/?????/??*??/?????/???", "?/?????/?????/???*???/?????/?????/?"
    };

    static {
        for (int y = -REACH; y <= REACH; y++) {
            for (int x = -HALF_WIDTHS[y + REACH]; x <= HALF_WIDTHS[y + REACH]; x++) {
                int point = place(x, y);
                for (int rings = 1; rings <= RINGS; rings++) {
                    MASKS[rings] |= point != CENTRE && distance(x, y) <= 3 + rings ? 3L << (2 * point) : 0;
                }
                for (int symmetry = 0; symmetry < Symmetries.COUNT; symmetry++) {
                    int a = (symmetry & 1) == 0 ? x : -x;
                    int b = (symmetry & 2) == 0 ? y : -y;
                    IMAGES[symmetry][point] = symmetry < 4 ? place(a, b) : place(b, a);
                }
            }
        }
    }

    private Diamond() {}

    /** Returns Coulom's distance, under which the points within a bound are nearly a disc. */
    static int distance(int columns, int rows) {
        int x = Math.abs(columns);
        int y = Math.abs(rows);
        return x + y + Math.max(x, y);
    }

    /** Returns the key of the inner rings of a move's {@link Surroundings}. */
    public static long key(long surroundings, int rings) {
        return (surroundings & MASKS[rings]) | (long) rings << (2 * CENTRE);
    }

    /** Returns one of the eight rotations and reflections of a key, or of surroundings. */
    public static long turn(long key, int symmetry) {
        long image = 0;
        for (int point = 0; point < POINTS; point++) {
            image |= (key >>> (2 * point) & 3) << (2 * IMAGES[symmetry][point]);
        }
        return image;
    }

    public static String name(long key) {
        int rings = (int) (key >>> (2 * CENTRE)) & 3;
        char[] name = OUTLINES[rings].toCharArray();
        long left = MASKS[rings];
        for (int i = 0; i < name.length; i++) {
            if (name[i] == '?') {
                int shift = Long.numberOfTrailingZeros(left);
                name[i] = LETTERS.charAt((int) (key >>> shift) & 3);
                left ^= 3L << shift;
            }
        }
        return new String(name);
    }

    /** Returns the key of a name, or 0 if it is none. */
    static long parse(String name) {
        char[] outline = name.toCharArray();
        for (int i = 0; i < outline.length; i++) {
            outline[i] = LETTERS.indexOf(outline[i]) >= 0 ? '?' : outline[i];
        }
        int rings = Arrays.asList(OUTLINES).indexOf(new String(outline));
        if (rings < 1 || name.indexOf('?') >= 0) {
            return 0;
        }
        long surroundings = 0;
        long left = MASKS[rings];
        for (int i = 0; i < outline.length; i++) {
            if (outline[i] == '?') {
                int shift = Long.numberOfTrailingZeros(left);
                surroundings |= (long) LETTERS.indexOf(name.charAt(i)) << shift;
                left ^= 3L << shift;
            }
        }
        return key(surroundings, rings);
    }

    private static int place(int x, int y) {
        int before = 0;
        for (int row = 0; row < y + REACH; row++) {
            before += 2 * HALF_WIDTHS[row] + 1;
        }
        return before + HALF_WIDTHS[y + REACH] + x;
    }
}
