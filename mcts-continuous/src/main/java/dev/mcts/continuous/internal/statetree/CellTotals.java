package dev.mcts.continuous.internal.statetree;

import dev.mcts.continuous.internal.memory.ActionTotals;
import java.util.Arrays;

/**
 * The count and the sum of returns of each action in each cell.
 *
 * <p>Most problems have a few actions that are legal everywhere. Their ids are the lowest, and each cell has a fixed
 * row for them, read four actions at a time so that the running totals stay in registers. All other actions go to
 * {@link SparseRows}, where a cell pays only for those tried in it.
 */
final class CellTotals {
    private static final int BLOCK = 4;
    private static final int MAX_DENSE_ACTIONS = 32;

    private final int width;
    private final SparseRows sparse;
    // For each cell and each id below the width: the count, then the sum.
    private double[] rows = {};

    CellTotals(int denseActions, int maxCells) {
        this.width = width(denseActions);
        this.sparse = new SparseRows(maxCells);
    }

    static int bytesPerCell(int denseActions) {
        return 2 * Double.BYTES * width(denseActions) + SparseRows.BYTES_PER_CELL;
    }

    private static int width(int denseActions) {
        return denseActions > MAX_DENSE_ACTIONS ? 0 : (denseActions + BLOCK - 1) / BLOCK * BLOCK;
    }

    void reserve(int cells) {
        rows = Arrays.copyOf(rows, cells * 2 * width);
    }

    boolean hasRoom() {
        return sparse.hasRoom();
    }

    void add(int cell, int action, double value) {
        if (action < width) {
            int at = 2 * (cell * width + action);
            rows[at]++;
            rows[at + 1] += value;
        } else {
            sparse.add(cell, action, value);
        }
    }

    /** Returns how many returns a cell holds. Only a leaf is asked, so adding up beats a counter in every cell. */
    double visits(int cell) {
        double visits = sparse.visits(cell);
        for (int at = 2 * cell * width, end = at + 2 * width; at < end; at += 2 * BLOCK) {
            visits += (rows[at] + rows[at + 2]) + (rows[at + 4] + rows[at + 6]);
        }
        return visits;
    }

    /** Sets the estimate to the weighted totals over the blend. */
    void pool(WeightedCells blend, ActionTotals estimate) {
        estimate.reserve(width);
        if (estimate.idLimit() > width) {
            estimate.clear();
            sparse.addTo(estimate, blend);
        }
        for (int first = 0; first < width; first += BLOCK) {
            poolBlock(blend, first, estimate);
        }
    }

    private void poolBlock(WeightedCells blend, int first, ActionTotals estimate) {
        double count0 = 0, count1 = 0, count2 = 0, count3 = 0;
        double sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
        for (int index = 0; index < blend.size(); index++) {
            int at = 2 * (blend.cell(index) * width + first);
            double weight = blend.weight(index);
            count0 += weight * rows[at];
            sum0 += weight * rows[at + 1];
            count1 += weight * rows[at + 2];
            sum1 += weight * rows[at + 3];
            count2 += weight * rows[at + 4];
            sum2 += weight * rows[at + 5];
            count3 += weight * rows[at + 6];
            sum3 += weight * rows[at + 7];
        }
        estimate.set(first, count0, sum0);
        estimate.set(first + 1, count1, sum1);
        estimate.set(first + 2, count2, sum2);
        estimate.set(first + 3, count3, sum3);
    }
}
