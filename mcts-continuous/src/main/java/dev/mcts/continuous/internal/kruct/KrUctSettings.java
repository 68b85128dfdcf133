package dev.mcts.continuous.internal.kruct;

import dev.mcts.continuous.internal.math.Exploration;
import dev.mcts.continuous.internal.math.Widening;
import java.util.function.IntUnaryOperator;

/**
 * The constants of a search.
 *
 * @param horizonBindsFrom a simulation that leaves the tree this deep and is cut off lacks rewards that a later root counts
 * @param maxNodes the most edges and outcomes of one thread's tree, given the bytes of one
 */
public record KrUctSettings(
        int horizon,
        int horizonBindsFrom,
        boolean reuse,
        IntUnaryOperator maxNodes,
        Exploration exploration,
        Widening actions) {
    /** An outcome without its state, or an edge with its action. */
    static final int BYTES_PER_NODE = 480;
}
