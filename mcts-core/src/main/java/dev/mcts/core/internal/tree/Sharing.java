package dev.mcts.core.internal.tree;

/** Which paths to equal states share a node. */
public enum Sharing {
    NONE,
    /** Those of equal length, so that a node also knows how many steps are left. */
    BY_DEPTH,
    /** All of them, which allows cycles. */
    BY_STATE
}
