package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;

/**
 * Numbered points of the unit box, in nested cells. A cell that holds too many is halved along the axis on which they
 * spread most.
 */
final class CellTree {
    private static final int CELL_CAPACITY = 6;
    private static final int MAX_DEPTH = 200;

    /** In many axes an exact search reads every cell, so it settles for the best of this many. */
    private static final int MAX_CELLS_READ = 24;

    private static final int NONE = -1;

    private final int axes;
    private final double[] weights;

    /** The coordinates of point {@code i} start at {@code i * axes}. */
    double[] points = {};

    private int[] nextInCell = {};
    private int size;

    // By cell: the axis that it is cut on, or NONE. Then the lower of its two adjacent children, or its first point.
    private int[] cutAxes = {NONE};
    private int[] links = {NONE};
    private double[] cuts = {0};
    private int cells = 1;
    private int cellsLeft;

    CellTree(Metric metric) {
        this.weights = metric.weights;
        this.axes = weights.length;
    }

    void add(double[] point) {
        if (size == nextInCell.length) {
            nextInCell = Arrays.copyOf(nextInCell, Math.max(2, 2 * size));
            points = Arrays.copyOf(points, nextInCell.length * axes);
        }
        System.arraycopy(point, 0, points, size * axes, axes);
        int cell = 0;
        int depth = 0;
        for (; cutAxes[cell] != NONE; depth++) {
            cell = child(cell, point, 0);
        }
        put(cell, size++);
        for (; depth < MAX_DEPTH && count(cell) > CELL_CAPACITY; depth++) {
            split(cell, point);
            cell = child(cell, point, 0);
        }
    }

    /** Fills in the corners of the finest cell that holds a point. */
    void cellOf(double[] point, double[] low, double[] high) {
        Arrays.fill(low, 0);
        Arrays.fill(high, 1);
        for (int cell = 0; cutAxes[cell] != NONE; cell = child(cell, point, 0)) {
            int axis = cutAxes[cell];
            (point[axis] < cuts[cell] ? high : low)[axis] = cuts[cell];
        }
    }

    /** Finds the points nearest to the one that starts at {@code query[from]}. */
    void findNearest(double[] query, int from, int wanted, Neighbours found) {
        found.clear(wanted);
        cellsLeft = MAX_CELLS_READ;
        search(0, query, from, found);
    }

    private void search(int cell, double[] query, int from, Neighbours found) {
        int axis = cutAxes[cell];
        if (axis == NONE) {
            scan(cell, query, from, found);
            return;
        }
        double offset = query[from + axis] - cuts[cell];
        int side = offset < 0 ? 0 : 1;
        search(links[cell] + side, query, from, found);
        if (weights[axis] * offset * offset < found.bound && cellsLeft > 0) {
            search(links[cell] + 1 - side, query, from, found);
        }
    }

    private void scan(int cell, double[] query, int from, Neighbours found) {
        cellsLeft -= links[cell] == NONE ? 0 : 1;
        for (int id = links[cell]; id != NONE; id = nextInCell[id]) {
            double squared = squaredDistance(id, query, from);
            if (squared < found.bound) {
                found.add(id, squared);
            }
        }
    }

    /** Most problems have one or two axes, and for those a loop would cost more than its body. */
    double squaredDistance(int id, double[] query, int from) {
        int at = id * axes;
        double squared = squaredOffset(0, at, query, from);
        if (axes == 2) {
            return squared + squaredOffset(1, at, query, from);
        }
        for (int axis = 1; axis < axes; axis++) {
            squared += squaredOffset(axis, at, query, from);
        }
        return squared;
    }

    private double squaredOffset(int axis, int at, double[] query, int from) {
        double offset = points[at + axis] - query[from + axis];
        return weights[axis] * offset * offset;
    }

    private int child(int cell, double[] point, int from) {
        return links[cell] + (point[from + cutAxes[cell]] < cuts[cell] ? 0 : 1);
    }

    private void put(int cell, int id) {
        nextInCell[id] = links[cell];
        links[cell] = id;
    }

    private int count(int cell) {
        int count = 0;
        for (int id = links[cell]; id != NONE; id = nextInCell[id]) {
            count++;
        }
        return count;
    }

    private void split(int cell, double[] inside) {
        double[] low = new double[axes];
        double[] high = new double[axes];
        cellOf(inside, low, high);
        if (cells + 2 > links.length) {
            cutAxes = Arrays.copyOf(cutAxes, 2 * cells + 2);
            links = Arrays.copyOf(links, cutAxes.length);
            cuts = Arrays.copyOf(cuts, cutAxes.length);
        }
        Arrays.fill(cutAxes, cells, cells + 2, NONE);
        Arrays.fill(links, cells, cells + 2, NONE);
        int axis = widestAxis(cell);
        int id = links[cell];
        cutAxes[cell] = axis;
        cuts[cell] = (low[axis] + high[axis]) / 2;
        links[cell] = cells;
        cells += 2;
        while (id != NONE) {
            int next = nextInCell[id];
            put(child(cell, points, id * axes), id);
            id = next;
        }
    }

    private int widestAxis(int cell) {
        int widest = 0;
        double greatest = 0;
        for (int axis = 0; axis < axes; axis++) {
            double low = 1;
            double high = 0;
            for (int id = links[cell]; id != NONE; id = nextInCell[id]) {
                low = Math.min(low, points[id * axes + axis]);
                high = Math.max(high, points[id * axes + axis]);
            }
            double squared = weights[axis] * (high - low) * (high - low);
            if (squared > greatest) {
                greatest = squared;
                widest = axis;
            }
        }
        return widest;
    }
}
