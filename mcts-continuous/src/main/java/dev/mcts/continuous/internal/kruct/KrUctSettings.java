package dev.mcts.continuous.internal.kruct;

import dev.mcts.continuous.internal.math.Exploration;
import dev.mcts.continuous.internal.math.Widening;

/**
 * The constants of a search.
 *
 * @param maxNodes the most edges and outcomes of one thread's tree
 */
public record KrUctSettings(int horizon, boolean reuse, int maxNodes, Exploration exploration, Widening actions) {
    /** An outcome with its state of up to 256 bytes, or an edge with its action. */
    public static final int BYTES_PER_NODE = 480;
}
