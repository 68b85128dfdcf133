package dev.mcts.curling;

import dev.mcts.curling.internal.physics.Geometry;

/** The measures of the sheet, in metres. A line is given by its y, and the tee lies at x = 0. */
public final class Sheet {
    /** The radius of a stone. */
    public static final double STONE_RADIUS = Geometry.STONE_RADIUS;

    /** The line that a stone must clear to stay in play. */
    public static final double HOG_LINE = Geometry.HOG_LINE;

    /** The line through the centre of the house. */
    public static final double TEE_LINE = Geometry.TEE_LINE;

    /** The line that a stone may overhang but not wholly cross. */
    public static final double BACK_LINE = Geometry.BACK_LINE;

    /** The radius of the house. A stone that touches it can score. */
    public static final double HOUSE_RADIUS = Geometry.HOUSE_RADIUS;

    private Sheet() {}
}
