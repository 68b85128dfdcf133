package dev.mcts.go;

/**
 * What the search believes about moves before it has tried them. Later releases may add kinds, so give a {@code switch}
 * on this a default.
 */
public enum Knowledge {
    /** Nothing. */
    NONE,
    /** Rules of thumb: captures, ladders, 3x3 patterns, nakade, nearness to the last move and the line. */
    HEURISTIC,
    /** The probability that a strong player chooses the move, by {@link Weights} for patterns, fights and distances. */
    LEARNED
}
