package dev.mcts.continuous.internal.statetree;

import java.util.Arrays;

/** The leaf cell of each step of the running simulation. */
final class Leaves {
    private int[] cells = new int[16];

    void set(int step, int cell) {
        if (step >= cells.length) {
            cells = Arrays.copyOf(cells, 2 * step);
        }
        cells[step] = cell;
    }

    int get(int step) {
        return cells[step];
    }
}
