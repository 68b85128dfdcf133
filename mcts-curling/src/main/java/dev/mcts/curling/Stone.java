package dev.mcts.curling;

import dev.mcts.curling.internal.physics.Stones;

/**
 * Where a stone's centre is.
 *
 * @param slot the shot that put it in play, from 0 to 15
 * @param x metres to the right of the centre line
 * @param y metres from the release point
 */
public record Stone(int slot, double x, double y) {
    /**
     * Creates a stone.
     *
     * @throws IllegalArgumentException if the slot is out of range or a coordinate is not finite
     */
    public Stone {
        if (slot < 0 || slot >= Stones.SLOTS) {
            throw new IllegalArgumentException("slot must be from 0 to 15, but was " + slot);
        }
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException(
                    "stone " + slot + " must be at a finite point, but was at " + x + ", " + y);
        }
        // Adding 0 turns -0.0 into 0.0, which equals would tell apart.
        x += 0.0;
    }

    /** Returns whether it belongs to the team with the hammer. */
    public boolean hasHammer() {
        return MutablePosition.team(slot) == MutablePosition.HAMMER;
    }
}
