package dev.mcts.go;

/**
 * Points that a search gives White early in a handicap game (Baudiš, 2011). Without them nearly every playout has the same
 * winner, so Black's moves go slack and White's desperate. They melt away as the board fills.
 */
final class DynamicKomi {
    /** What playouts make of a handicap stone. */
    private static final double POINTS_PER_STONE = 8;
    /** The moves that it lasts, as a share of the board's points. */
    private static final double LASTS = 0.55;
    /** It is gone while so many moves are still possible, or on a small board it would spoil the endgame. */
    private static final int LEAST_ROOM = 50;
    /** It falls in steps, since each one costs the tree. */
    private static final int STEPS = 16;

    private DynamicKomi() {}

    /** Returns the whole points to add to the komi. */
    static int of(Position position) {
        if (position.handicap() == 0) {
            return 0;
        }
        double lead = POINTS_PER_STONE * position.handicap()
                - position.komi()
                - position.rules().compensation(position.handicap());
        int points = position.size() * position.size();
        double lasts = Math.min(LASTS * points, points - LEAST_ROOM);
        double left = lasts - played(position);
        return lead > 0 && left > 0 ? (int) (lead * Math.ceil(STEPS * left / lasts) / STEPS) : 0;
    }

    /** A position that was set up has few moves, so its stones count. */
    private static int played(Position position) {
        return Math.max(
                0,
                position.size() * position.size()
                        - position.board().emptyCount()
                        + position.captures(Color.BLACK)
                        + position.captures(Color.WHITE)
                        - position.handicap());
    }
}
