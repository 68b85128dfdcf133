package dev.mcts.curling.internal.physics;

/** Stones at rest, by slot. A set of slots is a bit mask. */
public class Stones {
    public static final int SLOTS = 16;

    private final double[] coordinates = new double[2 * SLOTS];
    private int inPlay;

    public final int inPlay() {
        return inPlay;
    }

    public final double x(int slot) {
        return coordinates[2 * slot];
    }

    public final double y(int slot) {
        return coordinates[2 * slot + 1];
    }

    public final void place(int slot, double x, double y) {
        coordinates[2 * slot] = x;
        coordinates[2 * slot + 1] = y;
        inPlay |= 1 << slot;
    }

    public final void remove(int slot) {
        inPlay &= ~(1 << slot);
    }

    public final void copyStones(Stones other) {
        System.arraycopy(other.coordinates, 0, coordinates, 0, 2 * SLOTS);
        inPlay = other.inPlay;
    }

    /** Returns the lowest slot of a set that is not empty. */
    public static int first(int slots) {
        return Integer.numberOfTrailingZeros(slots);
    }
}
