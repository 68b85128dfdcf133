package dev.mcts.continuous.internal.statetree;

import dev.mcts.api.Box;
import dev.mcts.continuous.internal.memory.KeyIndex;
import java.util.Optional;

/**
 * A way to divide states into nested cells, with the links from each cell to its children. It is aimed at one state at
 * a time, and the other methods speak of that state.
 *
 * @param <S> the state
 */
public interface Cells<S> {
    /** Stands for a missing cell. It has no children. */
    int NONE = KeyIndex.ABSENT;

    /** Turns to a state and returns the key of the tree it belongs to. */
    long aim(S state);

    /** Returns the depth of the finest cells. */
    int maxDepth();

    /** Returns the child that holds the state, or {@link #NONE}, given the cell at {@code depth} that holds it. */
    int child(int cell, int depth);

    /** Makes a new cell the child that {@link #child} found missing. */
    void link(int cell, int depth, int child);

    /** Returns the most bytes that the links take for each cell. */
    int bytesPerCell();

    /** Prepares for cells numbered below {@code capacity}. */
    default void reserve(int capacity) {}

    /** Adds the cells that a path, which is all the blend holds so far, borrows from. */
    default void addNeighbours(WeightedCells blend) {}

    /** Returns the cell at a depth that holds the state, if cells are boxes. */
    default Optional<Box> box(int depth) {
        return Optional.empty();
    }
}
