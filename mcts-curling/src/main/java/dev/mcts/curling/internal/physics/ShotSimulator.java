package dev.mcts.curling.internal.physics;

/** The physics of one shot. An instance holds scratch space, so it serves one thread. */
public interface ShotSimulator {
    /**
     * Releases a stone into an empty slot and runs until all rest. Stones that touch a side line or cross the back line
     * are removed; the other rules are the caller's.
     */
    void slide(Stones stones, int slot, Body release);
}
