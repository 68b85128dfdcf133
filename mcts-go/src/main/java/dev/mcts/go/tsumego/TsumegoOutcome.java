package dev.mcts.go.tsumego;

/** How a life-and-death problem ends for the side to move. Seki and endless play count as life. */
public enum TsumegoOutcome {
    /** The side to move succeeds even if the opponent holds the ko threats. */
    WIN,
    /** The side to move succeeds only if it holds the ko threats itself. */
    KO,
    /** The side to move fails even if it holds the ko threats. */
    LOSS,
    /** The search reached a limit first. */
    UNKNOWN
}
