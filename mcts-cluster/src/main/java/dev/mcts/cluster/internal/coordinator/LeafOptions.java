package dev.mcts.cluster.internal.coordinator;

/**
 * The settings of leaf search.
 *
 * @param copies the most workers that play out each leaf
 * @param roundSize the leaves of each request when searching in synchronous rounds, or 0 for asynchronous search
 */
public record LeafOptions(int copies, int roundSize) {
    public static final int LARGEST_ROUND = LeafWorker.LARGEST_REQUEST;

    boolean isSynchronous() {
        return roundSize > 0;
    }
}
