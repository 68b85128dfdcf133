package dev.mcts.examples.problems;

/** A point of a dartboard, in millimetres to the right of the bull and above it. */
public record DartboardPoint(double x, double y) {
    static final double BOARD_RADIUS = 170;

    /** Clockwise from the top. */
    private static final int[] SECTORS = {20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5};

    public int score() {
        double radius = Math.sqrt(x * x + y * y);
        if (radius <= 15.9) {
            return radius <= 6.35 ? 50 : 25;
        }
        int multiplier = radius > BOARD_RADIUS ? 0 : radius > 162 ? 2 : radius > 99 && radius <= 107 ? 3 : 1;
        return multiplier * sector();
    }

    public int sector() {
        double turns = StrictMath.atan2(x, y) / (2 * Math.PI);
        return SECTORS[Math.floorMod(Math.round(turns * SECTORS.length), SECTORS.length)];
    }
}
