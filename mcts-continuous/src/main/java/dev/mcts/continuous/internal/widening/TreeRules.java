package dev.mcts.continuous.internal.widening;

import dev.mcts.continuous.internal.math.Exploration;
import dev.mcts.continuous.internal.math.Widening;

/**
 * The settings that DPW and KR-UCT share.
 *
 * @param maxNodes the most edges and outcomes of one thread's tree
 */
public record TreeRules(int horizon, boolean reuse, int maxNodes, Exploration exploration, Widening actions) {
    /** An outcome with its state of up to 256 bytes, or an edge with its action. */
    public static final int BYTES_PER_NODE = 480;
}
