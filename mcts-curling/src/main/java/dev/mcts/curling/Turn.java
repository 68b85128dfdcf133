package dev.mcts.curling;

/** Which way a stone spins, seen from above. */
public enum Turn {
    /** Counterclockwise, which curls to the thrower's left. */
    CCW,

    /** Clockwise, which curls to the thrower's right. */
    CW;

    int sign() {
        return this == CCW ? 1 : -1;
    }
}
