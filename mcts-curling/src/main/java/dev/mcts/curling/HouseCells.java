package dev.mcts.curling;

import static dev.mcts.curling.MutablePosition.NO_STONE;
import static dev.mcts.curling.internal.physics.Geometry.BITE_RADIUS;
import static dev.mcts.curling.internal.physics.Stones.first;

import dev.mcts.continuous.Partition;

/**
 * The state tree's cells: what a curler would say of a position, most telling first, and only then a grid.
 *
 * <p>Positions with several stones almost never share a grid cell, however coarse, so a grid alone pools next to
 * nothing. The first level must already predict the score well, because the search bootstraps from its means.
 */
final class HouseCells implements Partition<Position> {
    static final HouseCells INSTANCE = new HouseCells();

    private static final int MAX_COUNTED_POINTS = 3;
    private static final double[] SQUARED_RINGS = {0.3 * 0.3, 0.7 * 0.7, BITE_RADIUS * BITE_RADIUS};
    private static final double COARSE_GRID = 1;
    private static final double FINE_GRID = 0.25;

    /** How far a take-out drifts sideways in each of its last metres. */
    private static final double DRIFT = 0.03;

    private static final double BLOCKING_WIDTH = 0.27;
    private static final double MIN_BLOCKING_DISTANCE = 0.1;

    private HouseCells() {}

    @Override
    public int maxDepth() {
        return 5;
    }

    @Override
    public long cell(Position position, int depth) {
        MutablePosition layout = position.layout;
        return switch (depth) {
            case 0 ->
                layout.shot
                        + Position.SHOTS * Math.max(-MAX_COUNTED_POINTS, Math.min(MAX_COUNTED_POINTS, layout.score()));
            case 1 -> teamsFromTheTee(layout);
            case 2 -> layout.inHouse() == 0 ? 0 : blockedTurns(layout, layout.nearest(0));
            case 3 -> (ringOfBest(layout, 0) << Byte.SIZE) + ringOfBest(layout, 1);
            case 4 -> grid(layout, COARSE_GRID);
            default -> grid(layout, FINE_GRID);
        };
    }

    /** Returns a bit for the team of each stone in the house, below a leading 1 that tells their number. */
    private static long teamsFromTheTee(MutablePosition layout) {
        long teams = 1;
        for (int place = 0; place < Integer.bitCount(layout.inHouse()); place++) {
            teams = 2 * teams + MutablePosition.team(layout.nearest(place));
        }
        return teams;
    }

    /** Returns a bit for each turn with which a hit on the stone would meet another first. */
    private static int blockedTurns(MutablePosition layout, int stone) {
        int blocked = 0;
        for (int slots = layout.inPlay(); slots != 0; slots &= slots - 1) {
            int other = first(slots);
            double inFront = layout.y(stone) - layout.y(other);
            if (inFront > MIN_BLOCKING_DISTANCE) {
                double offLine = layout.x(other) - layout.x(stone) * layout.y(other) / layout.y(stone);
                blocked |= Math.abs(offLine - DRIFT * inFront) < BLOCKING_WIDTH ? 1 : 0;
                blocked |= Math.abs(offLine + DRIFT * inFront) < BLOCKING_WIDTH ? 2 : 0;
            }
        }
        return blocked;
    }

    private static int ringOfBest(MutablePosition layout, int team) {
        int stone = layout.ranked(team, 0);
        if (stone == NO_STONE) {
            return SQUARED_RINGS.length + 1;
        }
        int ring = 0;
        while (ring < SQUARED_RINGS.length && layout.squaredDistance(stone) >= SQUARED_RINGS[ring]) {
            ring++;
        }
        return ring;
    }

    /** Adds up a hash of each stone's team and square, so that slots do not matter and no two stones cancel. */
    private static long grid(MutablePosition layout, double width) {
        long sum = 0;
        for (int slots = layout.inPlay(); slots != 0; slots &= slots - 1) {
            int slot = first(slots);
            long column = (long) Math.floor(layout.x(slot) / width);
            long row = (long) (layout.y(slot) / width);
            sum += scramble((column << Integer.SIZE) + 2 * row + MutablePosition.team(slot));
        }
        return sum;
    }

    /** The finaliser of SplitMix64. */
    private static long scramble(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
