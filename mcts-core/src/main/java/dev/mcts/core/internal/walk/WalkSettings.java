package dev.mcts.core.internal.walk;

import dev.mcts.core.spi.Selection;

/**
 * The constants of a walk.
 *
 * @param isPlainUcb1 whether the selection is UCB1 that tries every edge first, on means
 * @param hasEpochs whether an edge with many visits is chosen for several simulations at once, if the parts allow it
 * @param horizonBindsFrom a simulation that leaves the tree this deep and is cut off lacks rewards that the next root counts
 * @param expansionThreshold how many arrivals only value a state, before one gives it edges
 * @param expandsOnValuing whether a state gets its edges as soon as it is valued, so that it can keep that value
 * @param mostUnwidened a finite space with more actions is offered bit by bit, as any other is
 */
public record WalkSettings(
        Selection selection,
        double exploration,
        boolean isPlainUcb1,
        boolean hasEpochs,
        boolean usesPriors,
        int horizon,
        int horizonBindsFrom,
        int expansionThreshold,
        boolean expandsOnValuing,
        ProgressiveWidening actionWidening,
        int mostUnwidened) {}
