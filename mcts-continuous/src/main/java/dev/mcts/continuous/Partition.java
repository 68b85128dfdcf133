package dev.mcts.continuous;

import dev.mcts.continuous.internal.statetree.Levels;

/**
 * Divides states into ever finer cells for the state tree, where halving a box of coordinates does not fit: when the
 * number of objects varies, say, or their order does not matter.
 *
 * <pre>{@code
 * Partition<Place> finerAndFiner = (place, depth) -> (long) (place.x() * (1 << depth));
 * }</pre>
 *
 * <p>Two states share a cell at some depth if they have the same player to move, and the same keys at that depth and
 * all smaller ones. So cells nest whatever the keys are, and states whose keys differ at depth 0 share nothing. Threads
 * share a partition, so it keeps no mutable state.
 *
 * @param <S> the state
 */
@FunctionalInterface
public interface Partition<S> {
    /** Returns the key of a live state's cell at a depth from 0 to {@link #maxDepth()}. */
    long cell(S state, int depth);

    /** Returns the depth of the finest cells, from 0 to 30. The default is 30. */
    default int maxDepth() {
        return Levels.MAX_DEPTH;
    }
}
