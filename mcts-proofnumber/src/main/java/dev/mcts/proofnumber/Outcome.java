package dev.mcts.proofnumber;

/** The value of a game for the player to move, when both sides play perfectly. */
public enum Outcome {
    /** The player can force a higher payoff than the opponent's. */
    WIN,
    /** Neither can: the payoffs are equal, or play never ends. */
    DRAW,
    /** The opponent can force the higher payoff. */
    LOSS,
    /** The search reached a {@link Limit} first. */
    UNKNOWN
}
