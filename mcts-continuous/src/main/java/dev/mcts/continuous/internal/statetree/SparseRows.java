package dev.mcts.continuous.internal.statetree;

import dev.mcts.continuous.internal.memory.ActionTotals;
import java.util.Arrays;

/**
 * Totals for many actions, of which a fine cell has seen few. A cell's row lists (id, count, sum) in the order first
 * tried, and a count of 0 ends it.
 *
 * <p>Rows keep growing after the last cell is made, so all of them share a limit. New cells stop at half of it, which
 * leaves the old ones room to learn.
 */
final class SparseRows {
    private static final int ENTRY = 3;
    private static final int COUNT = 1;
    private static final int SUM = 2;
    private static final int ENTRIES_PER_CELL = 8;
    private static final int LEAST_LIMIT = 1 << 16;
    private static final int ARRAY_OVERHEAD = 24;
    private static final double[] EMPTY = {};

    static final int BYTES_PER_CELL = ARRAY_OVERHEAD + ENTRIES_PER_CELL * ENTRY * Double.BYTES;

    private final long limit;
    private long allocated;
    private double[][] rows = {};

    SparseRows(int maxCells) {
        this.limit = Math.max(LEAST_LIMIT, (long) maxCells * ENTRIES_PER_CELL);
    }

    boolean hasRoom() {
        return allocated < limit / 2;
    }

    void add(int cell, int action, double value) {
        double[] row = row(cell);
        int at = 0;
        while (at < row.length && row[at] != action && row[at + COUNT] > 0) {
            at += ENTRY;
        }
        if (at == row.length) {
            if (allocated >= limit) {
                return;
            }
            row = lengthen(cell);
        }
        row[at] = action;
        row[at + COUNT]++;
        row[at + SUM] += value;
    }

    double visits(int cell) {
        double[] row = row(cell);
        double visits = 0;
        for (int at = 0; at < row.length; at += ENTRY) {
            visits += row[at + COUNT];
        }
        return visits;
    }

    void addTo(ActionTotals estimate, WeightedCells blend) {
        for (int index = 0; index < blend.size(); index++) {
            double[] row = row(blend.cell(index));
            double weight = blend.weight(index);
            for (int at = 0; at < row.length && row[at + COUNT] > 0; at += ENTRY) {
                estimate.add((int) row[at], weight * row[at + COUNT], weight * row[at + SUM]);
            }
        }
    }

    private double[] row(int cell) {
        return cell < rows.length ? rows[cell] : EMPTY;
    }

    private double[] lengthen(int cell) {
        if (cell >= rows.length) {
            int known = rows.length;
            rows = Arrays.copyOf(rows, 2 * cell);
            Arrays.fill(rows, known, rows.length, EMPTY);
        }
        int added = Math.max(1, rows[cell].length / ENTRY);
        allocated += added;
        rows[cell] = Arrays.copyOf(rows[cell], rows[cell].length + added * ENTRY);
        return rows[cell];
    }
}
