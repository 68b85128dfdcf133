package dev.mcts.curling.internal.physics;

/** Sees where the stones of a shot go. */
@FunctionalInterface
public interface Tracer {
    /** Receives the next point on a stone's path. */
    void pass(int slot, double x, double y);
}
