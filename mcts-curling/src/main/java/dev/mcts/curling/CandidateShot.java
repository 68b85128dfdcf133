package dev.mcts.curling;

import static dev.mcts.curling.MutablePosition.NO_STONE;
import static dev.mcts.curling.internal.physics.Geometry.TEE_LINE;

import dev.mcts.curling.internal.physics.Aim;
import dev.mcts.curling.internal.physics.Body;

/**
 * The candidate shots, apart from their turn: when each is offered, how it is aimed, and its weight in the policy. A
 * play names a stone by its rank in its team, counted from the tee, so it means the same in similar positions. The
 * <em>target</em> is the opponent's best stone.
 */
enum CandidateShot {
    DRAW("draw to the button", Kind.DRAW, 0, 0),
    DRAW_TOP("draw to the top of the house", Kind.DRAW, 0, -0.9),
    DRAW_LEFT("draw to the left", Kind.DRAW, -1.1, -0.2),
    DRAW_RIGHT("draw to the right", Kind.DRAW, 1.1, -0.2),
    GUARD("centre guard", Kind.GUARD, 0, -3),
    GUARD_LEFT("left corner guard", Kind.GUARD, -1, -3),
    GUARD_RIGHT("right corner guard", Kind.GUARD, 1, -3),
    HIT("hit their best stone", Kind.HIT, 0),
    HIT_SECOND("hit their second stone", Kind.HIT, 1),
    HIT_THIRD("hit their third stone", Kind.HIT, 2),
    ROLL_LEFT("hit and roll left", Kind.ROLL, -0.07, 0),
    ROLL_RIGHT("hit and roll right", Kind.ROLL, 0.07, 0),
    PEEL("peel their best stone", Kind.PEEL, 0.12, 0),
    FREEZE("freeze to their best stone", Kind.FREEZE, 0, -0.31),
    COVER("guard our best stone", Kind.COVER, 0, -2.5),
    RAISE("raise our best stone", Kind.RAISE, 0),
    RAISE_SECOND("raise our second stone", Kind.RAISE, 1),
    RAISE_THIRD("raise our third stone", Kind.RAISE, 2),
    RUN_BACK("run back our best stone", Kind.RUN_BACK, 0),
    RUN_BACK_SECOND("run back our second stone", Kind.RUN_BACK, 1),
    RUN_BACK_THIRD("run back our third stone", Kind.RUN_BACK, 2);

    private enum Kind {
        DRAW,
        GUARD,
        HIT,
        ROLL,
        PEEL,
        FREEZE,
        COVER,
        RAISE,
        RUN_BACK
    }

    private static final double HIT_SPEED = 3;
    private static final double PEEL_SPEED = 3.9;
    private static final double RUN_BACK_SPEED = 3.5;
    private static final double NEAREST_COVER = 33;
    private static final int LAST_GUARD_SHOT = 11;
    private static final int LAST_COVER_SHOT = 14;
    private static final double MIN_RAISE = 0.9;
    private static final double MIN_RUN_BACK = 0.6;

    /** The most that a struck stone is sent sideways, for each metre onwards. */
    private static final double CONE = 0.7;

    private final String description;
    private final Kind kind;
    private final int rank;

    // The aiming point, relative to the tee or to the stone that the play is about.
    private final double right;
    private final double beyond;

    CandidateShot(String description, Kind kind, int rank) {
        this(description, kind, rank, 0, 0);
    }

    CandidateShot(String description, Kind kind, double right, double beyond) {
        this(description, kind, 0, right, beyond);
    }

    CandidateShot(String description, Kind kind, int rank, double right, double beyond) {
        this.description = description;
        this.kind = kind;
        this.rank = rank;
        this.right = right;
        this.beyond = beyond;
    }

    String description() {
        return description;
    }

    /** Returns the policy's weight where the play is offered, in quarters. */
    int weight(HouseControl standing) {
        return switch (kind) {
            case DRAW -> this == DRAW ? (standing == HouseControl.TRAILING ? 4 : 32) : (standing.leads() ? 8 : 2);
            case HIT -> this == HIT && standing.isContested() ? (standing == HouseControl.TRAILING ? 96 : 32) : 2;
            case ROLL, PEEL -> standing.isContested() ? 4 : 1;
            case GUARD -> 1;
            case COVER -> 8;
            case FREEZE, RAISE, RUN_BACK -> 2;
        };
    }

    boolean isOffered(MutablePosition layout, HouseControl standing, int protectedStones) {
        return switch (kind) {
            case DRAW -> true;
            case GUARD -> layout.shot <= LAST_GUARD_SHOT;
            case HIT, ROLL, PEEL -> {
                int stone = theirs(layout);
                yield stone != NO_STONE && (protectedStones & (1 << stone)) == 0;
            }
            case FREEZE -> standing.isContested();
            case COVER -> standing.leads() && layout.shot <= LAST_COVER_SHOT;
            case RAISE -> canReach(layout, 0, TEE_LINE, MIN_RAISE);
            case RUN_BACK ->
                standing.isContested()
                        && canReach(layout, layout.x(target(layout)), layout.y(target(layout)), MIN_RUN_BACK);
        };
    }

    /** Returns the release of an offered play. It belongs to {@code aim}. */
    Body solve(MutablePosition layout, int turn, Aim aim) {
        if (!tryToSolve(layout, turn, aim)) {
            // Only a raise across a very wide sheet can be out of reach.
            DRAW.tryToSolve(layout, turn, aim);
        }
        return aim.release();
    }

    private boolean tryToSolve(MutablePosition layout, int turn, Aim aim) {
        if (kind == Kind.DRAW || kind == Kind.GUARD) {
            return aim.draw(right, TEE_LINE + beyond, turn);
        }
        int stone = kind == Kind.COVER || kind == Kind.RAISE || kind == Kind.RUN_BACK ? ours(layout) : theirs(layout);
        double x = layout.x(stone);
        double y = layout.y(stone);
        return switch (kind) {
            case HIT, ROLL -> aim.strike(x, y, right, HIT_SPEED, turn);
            case PEEL -> aim.strike(x, y, right * turn, PEEL_SPEED, turn);
            case RAISE -> aim.send(x, y, 0, TEE_LINE, turn);
            case RUN_BACK -> aim.drive(x, y, layout.x(target(layout)), layout.y(target(layout)), RUN_BACK_SPEED, turn);
            default -> aim.draw(x, Math.max(NEAREST_COVER, y + beyond), turn);
        };
    }

    private boolean canReach(MutablePosition layout, double goalX, double goalY, double minDistance) {
        int stone = ours(layout);
        if (stone == NO_STONE) {
            return false;
        }
        double onwards = goalY - layout.y(stone);
        return onwards > minDistance && Math.abs(goalX - layout.x(stone)) < CONE * onwards;
    }

    private int ours(MutablePosition layout) {
        return layout.ranked(layout.mover(), rank);
    }

    private int theirs(MutablePosition layout) {
        return layout.ranked(1 - layout.mover(), rank);
    }

    private static int target(MutablePosition layout) {
        return HIT.theirs(layout);
    }
}
