package dev.mcts.continuous.internal.statetree;

import static dev.mcts.continuous.internal.statetree.Cells.NONE;

import dev.mcts.api.Box;
import dev.mcts.continuous.internal.memory.KeyIndex;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * The trees of a state-tree memory: numbers the cells, walks to a state's leaf, and grows there.
 *
 * <p>Cells are numbers into flat arrays, counted from 1. Each knows its parent, so the leaf stands for a whole path
 * while a simulation is in flight, even if later steps split that leaf. At the cap no cell is added, and those that
 * exist go on learning.
 */
final class Forest<S> {
    /** Keeps every array within the reach of an int. */
    private static final int MAX_CELLS = 1 << 24;

    private static final int FIRST_CAPACITY = 32;

    private final Cells<S> cells;
    private final Levels levels;
    private final CellTotals tallies;
    private final int maxCells;
    private final KeyIndex roots = new KeyIndex(2);
    private final WeightedCells blend = new WeightedCells();
    private int[] parents = {};
    private int size;

    // The last descent. Steps often stay in one tree, so its root is looked up only when the key changes.
    private final long[] rootKey = new long[2];
    private long tree;
    private int root = NONE;
    private int leaf = NONE;
    private int leafDepth;

    /** Creates an empty forest. {@code capForBytes} turns the size of a cell into the most cells allowed. */
    Forest(Cells<S> cells, Levels levels, int denseActions, IntUnaryOperator capForBytes) {
        // Any cell may be a root instead of a child.
        int links = Integer.BYTES + cells.bytesPerCell() + KeyIndex.bytesPerEntry(rootKey.length);
        this.cells = cells;
        this.levels = levels;
        this.maxCells = Math.min(MAX_CELLS, capForBytes.applyAsInt(links + CellTotals.bytesPerCell(denseActions)));
        this.tallies = new CellTotals(denseActions, maxCells);
    }

    CellTotals tallies() {
        return tallies;
    }

    int size() {
        return size;
    }

    void aim(S state) {
        tree = cells.aim(state);
    }

    /** Returns the cells that speak for the aimed state in one of its trees. The next descent overwrites them. */
    WeightedCells descend(long variant) {
        if (rootKey[0] != tree || rootKey[1] != variant) {
            rootKey[0] = tree;
            rootKey[1] = variant;
            root = roots.get(0, rootKey);
        }
        blend.clear();
        int maxDepth = cells.maxDepth();
        int last = NONE;
        int depth = -1;
        for (int cell = root; cell != NONE; cell = depth < maxDepth ? cells.child(cell, depth) : NONE) {
            blend.add(cell, levels.weight(++depth));
            last = cell;
        }
        leaf = last;
        leafDepth = depth;
        cells.addNeighbours(blend);
        return blend;
    }

    /** Extends the last descent by a cell if its leaf has had enough visits, and returns the leaf, new or old. */
    int grow() {
        if (leaf == NONE) {
            if (hasRoom()) {
                root = addCell(NONE);
                roots.put(0, rootKey, root);
            }
            return root;
        }
        if (leafDepth == cells.maxDepth() || tallies.visits(leaf) < levels.threshold(leafDepth) || !hasRoom()) {
            return leaf;
        }
        int child = addCell(leaf);
        cells.link(leaf, leafDepth, child);
        return child;
    }

    /** Adds a return to a cell and all above it. */
    void record(int lowest, int action, double value) {
        for (int cell = lowest; cell != NONE; cell = parents[cell]) {
            tallies.add(cell, action, value);
        }
    }

    /** Returns the leaf of the last descent. */
    Optional<Box> leafBox() {
        return leaf == NONE ? Optional.empty() : cells.box(leafDepth);
    }

    private boolean hasRoom() {
        return size < maxCells && tallies.hasRoom();
    }

    private int addCell(int parent) {
        if (size + 1 >= parents.length) {
            int capacity = Math.min(maxCells + 1, Math.max(FIRST_CAPACITY, 2 * parents.length));
            cells.reserve(capacity);
            tallies.reserve(capacity);
            parents = Arrays.copyOf(parents, capacity);
        }
        parents[++size] = parent;
        return size;
    }
}
