package dev.mcts.core.internal.walk;

import dev.mcts.core.spi.Selection;

/**
 * The constants of a walk.
 *
 * @param isPlainUcb1 whether the selection is UCB1 that tries every edge first, in a tree for one thread
 * @param expansionThreshold how many arrivals only value a state, before one gives it edges
 * @param expandsOnValuing whether a state gets its edges as soon as it is valued, so that it can keep that value
 * @param wideningFactor k, where a state that widens has up to {@code k * (N + 1)^alpha} edges
 * @param wideningExponent alpha
 */
public record Rules(
        Selection selection,
        double exploration,
        boolean isPlainUcb1,
        boolean usesPriors,
        int horizon,
        int expansionThreshold,
        boolean expandsOnValuing,
        boolean sharesTranspositions,
        double wideningFactor,
        double wideningExponent) {}
