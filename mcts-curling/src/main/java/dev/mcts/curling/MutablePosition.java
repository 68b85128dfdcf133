package dev.mcts.curling;

import dev.mcts.curling.internal.physics.Geometry;
import dev.mcts.curling.internal.physics.Stones;

/**
 * The mutable form of a {@link Position}: the stones, the next shot, and who lies where. Team 0 throws first and team 1
 * has the hammer. After changing the stones, call {@link #rank()}.
 */
final class MutablePosition extends Stones {
    static final int HAMMER = 1;
    static final int NO_STONE = -1;

    private static final int FIRST_TEAM_SLOTS = 0x5555;
    private static final int SLOT_BITS = 4;
    private static final double BITE_SQUARED = Geometry.BITE_RADIUS * Geometry.BITE_RADIUS;

    int shot;

    /** The slots in play, nearest to the tee in the lowest bits, with ties in the order of slots. */
    private long order;

    private int inHouse;

    static int team(int slot) {
        return slot & 1;
    }

    static int slotsOf(int team) {
        return FIRST_TEAM_SLOTS << team;
    }

    MutablePosition copy(MutablePosition other) {
        copyStones(other);
        shot = other.shot;
        order = other.order;
        inHouse = other.inHouse;
        return this;
    }

    int mover() {
        return team(shot);
    }

    boolean isOver() {
        return shot == SLOTS;
    }

    void rank() {
        order = 0;
        inHouse = 0;
        int count = 0;
        for (int slots = inPlay(); slots != 0; slots &= slots - 1) {
            int slot = first(slots);
            double distance = squaredDistance(slot);
            inHouse |= distance < BITE_SQUARED ? 1 << slot : 0;
            int place = 0;
            for (int earlier = 0; earlier < count; earlier++) {
                place += squaredDistance(nearest(earlier)) <= distance ? 1 : 0;
            }
            long nearer = order & ((1L << (SLOT_BITS * place)) - 1);
            order = ((order - nearer) << SLOT_BITS) | ((long) slot << (SLOT_BITS * place)) | nearer;
            count++;
        }
    }

    /** Returns the slot of the stone that has {@code place} others nearer to the tee. */
    int nearest(int place) {
        return (int) (order >>> (SLOT_BITS * place)) & (SLOTS - 1);
    }

    /** Returns the slot of the team's stone that has {@code rank} team-mates nearer to the tee, or {@link #NO_STONE}. */
    int ranked(int team, int rank) {
        if (Integer.bitCount(inPlay() & slotsOf(team)) <= rank) {
            return NO_STONE;
        }
        int skip = rank;
        for (int place = 0; ; place++) {
            if (team(nearest(place)) == team && skip-- == 0) {
                return nearest(place);
            }
        }
    }

    /** Returns the set of stones that touch the house. */
    int inHouse() {
        return inHouse;
    }

    /** Returns the set of stones in the free guard zone. */
    int inGuardZone() {
        int guards = 0;
        for (int slots = inPlay() & ~inHouse; slots != 0; slots &= slots - 1) {
            if (y(first(slots)) + Geometry.STONE_RADIUS < Geometry.TEE_LINE) {
                guards |= 1 << first(slots);
            }
        }
        return guards;
    }

    /** Returns the hammer's points if the end stopped here. */
    int score() {
        if (inHouse == 0) {
            return 0;
        }
        int leader = team(nearest(0));
        int rival = ranked(1 - leader, 0);
        double limit = rival == NO_STONE ? BITE_SQUARED : Math.min(BITE_SQUARED, squaredDistance(rival));
        int points = 0;
        while (points < Integer.bitCount(inHouse) && squaredDistance(nearest(points)) < limit) {
            points++;
        }
        return leader == HAMMER ? points : -points;
    }

    double squaredDistance(int slot) {
        double dy = y(slot) - Geometry.TEE_LINE;
        return x(slot) * x(slot) + dy * dy;
    }
}
