package dev.mcts.curling.internal.physics;

/** The sheet of Digital Curling 3. The origin is the release point, +y points at the house and +x to the right. */
public final class Geometry {
    public static final double STONE_RADIUS = 0.145;
    public static final double STONE_DIAMETER = 2 * STONE_RADIUS;
    public static final double HOG_LINE = 32.004;
    public static final double TEE_LINE = 38.405;
    public static final double BACK_LINE = 40.234;
    public static final double HOUSE_RADIUS = 1.829;

    /** A stone whose centre is nearer to the tee than this touches the house. */
    public static final double BITE_RADIUS = HOUSE_RADIUS + STONE_RADIUS;

    /** A stone whose centre gets this far has wholly crossed the back line. */
    public static final double MAX_Y = BACK_LINE + STONE_RADIUS;

    /** A stone whose centre stops here or earlier has not cleared the hog line. */
    public static final double MIN_Y = HOG_LINE + STONE_RADIUS;

    private Geometry() {}

    /** Returns how far from the centre line a stone's centre is when the stone touches a side line. */
    public static double maxX(double sheetWidth) {
        return sheetWidth / 2 - STONE_RADIUS;
    }

    /** Leaves out the board behind the thrower: a stone that reaches it meets no other, and fails the hog line. */
    public static boolean isOut(double x, double y, double maxX) {
        return Math.abs(x) >= maxX || y >= MAX_Y;
    }

    /** Is {@code Math.hypot} without its slow care for overflow. */
    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
