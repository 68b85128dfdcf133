package dev.mcts.continuous.internal.statetree;

import java.util.Arrays;

/** The cells that an estimate pools, each with its weight: first the path from the root, then any neighbours. */
public final class WeightedCells {
    private int[] cells = new int[Levels.MAX_DEPTH + 1];
    private double[] weights = new double[cells.length];
    private int size;

    void clear() {
        size = 0;
    }

    void add(int cell, double weight) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
            weights = Arrays.copyOf(weights, 2 * size);
        }
        cells[size] = cell;
        weights[size++] = weight;
    }

    int size() {
        return size;
    }

    int cell(int index) {
        return cells[index];
    }

    double weight(int index) {
        return weights[index];
    }
}
