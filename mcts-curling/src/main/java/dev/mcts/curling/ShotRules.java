package dev.mcts.curling;

import static dev.mcts.curling.internal.physics.Stones.first;

import dev.mcts.curling.internal.physics.Body;
import dev.mcts.curling.internal.physics.Geometry;
import dev.mcts.curling.internal.physics.ShotSimulator;

/**
 * What happens to the stones of one shot beyond physics.
 *
 * @param guardedShots how many of an end's first shots may not remove an opposing guard
 */
record ShotRules(double sheetWidth, int guardedShots) {
    /** Returns the set of stones that the next shot may not remove. */
    int protectedStones(MutablePosition layout) {
        return layout.shot < guardedShots ? layout.inGuardZone() & MutablePosition.slotsOf(1 - layout.mover()) : 0;
    }

    /** Plays the next shot from {@code before}, writing the result to {@code after}, and returns whether it was a foul. */
    boolean play(MutablePosition before, Body release, ShotSimulator simulator, MutablePosition after) {
        simulator.slide(after.copy(before), before.shot, release);
        for (int slots = after.inPlay(); slots != 0; slots &= slots - 1) {
            if (after.y(first(slots)) <= Geometry.MIN_Y) {
                after.remove(first(slots));
            }
        }
        boolean foul = (protectedStones(before) & ~after.inPlay()) != 0;
        if (foul) {
            after.copy(before);
        } else {
            after.rank();
        }
        after.shot++;
        return foul;
    }

    /** Returns the layout of a position from which a shot can be played on this sheet. */
    MutablePosition playable(Position position) {
        MutablePosition layout = position.layout;
        if (layout.isOver()) {
            throw new IllegalArgumentException("the end is over: its 16 shots are numbered 0 to 15");
        }
        for (int slots = layout.inPlay(); slots != 0; slots &= slots - 1) {
            if (Math.abs(layout.x(first(slots))) > Geometry.maxX(sheetWidth) + Position.ROUNDING) {
                throw Position.impossible(
                        position.stone(first(slots)), "is over a side line of a sheet " + sheetWidth + " m wide");
            }
        }
        return layout;
    }
}
