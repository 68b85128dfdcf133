package dev.mcts.core;

/** How a planner picks its answer among the actions it tried. A proof overrules any of them. */
public enum FinalChoice {
    /** The most visited action, which a few lucky returns cannot sway. */
    MOST_VISITS,
    /** The action with the highest value. */
    HIGHEST_VALUE,
    /** The action with the highest {@code q - 1 / sqrt(n)}, where {@code q} is its value scaled to [0, 1]. */
    LOWER_BOUND
}
