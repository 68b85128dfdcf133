package dev.mcts.continuous.internal.fitted;

/** A state that was searched, from which the depths of stored states are counted. */
final class Origin {
    /** The most steps after which an episode from here was seen to be live. */
    int deepest;
}
