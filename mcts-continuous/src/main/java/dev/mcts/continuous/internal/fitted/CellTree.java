package dev.mcts.continuous.internal.fitted;

import java.util.Arrays;

/**
 * Numbered points of the unit box, in nested cells. A cell that holds too many is halved along the axis on which they
 * spread most.
 */
final class CellTree {
    private static final int CELL_CAPACITY = 6;
    private static final int MAX_DEPTH = 200;

    /** In more than two axes an exact search reads every cell, so it settles for the best of this many. */
    private static final int MAX_CELLS_READ = 24;

    /** Up to so many points, a search is as quick as their vicinities would be. */
    private static final int FEW_POINTS = 2 * CELL_CAPACITY;

    private static final int NONE = -1;

    /** Keeps rounding from hiding a cell. */
    private static final double MARGIN = 1 - 1e-9;

    final Metric metric;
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
    private final Vicinities vicinities = new Vicinities(this);

    private int cellsLeft;
    /** For each axis, its part of the squared distance from the query to the cell being searched. */
    private final double[] squaredGaps;

    CellTree(Metric metric) {
        this.weights = metric.weights;
        this.metric = metric;
        this.axes = weights.length;
        this.squaredGaps = new double[axes];
    }

    int size() {
        return size;
    }

    void add(double[] point) {
        if (size == nextInCell.length) {
            nextInCell = Arrays.copyOf(nextInCell, Math.max(2, 2 * size));
            points = Arrays.copyOf(points, nextInCell.length * axes);
        }
        System.arraycopy(point, 0, points, size * axes, axes);
        int cell = 0;
        int depth = 0;
        for (; isSplit(cell); depth++) {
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
        for (int cell = 0; isSplit(cell); cell = child(cell, point, 0)) {
            int axis = cutAxes[cell];
            (point[axis] < cuts[cell] ? high : low)[axis] = cuts[cell];
        }
    }

    /** Finds the points nearest to a query. */
    void findNearest(double[] query, int wanted, Neighbours found) {
        if (axes > 2 || size <= FEW_POINTS || !vicinities.at(query).findNearest(this, query, wanted, found)) {
            search(query, wanted, found);
        }
    }

    /** Does the same from the cells alone. */
    void search(double[] query, int wanted, Neighbours found) {
        found.clear(wanted);
        cellsLeft = axes > 2 ? MAX_CELLS_READ : Integer.MAX_VALUE;
        search(0, 0, query, found);
    }

    /** Most problems have one or two axes, and for those a loop would cost more than its body. */
    double squaredDistance(int id, double[] query) {
        int at = id * axes;
        double squared = squaredOffset(0, at, query);
        if (axes == 2) {
            return squared + squaredOffset(1, at, query);
        }
        for (int axis = 1; axis < axes; axis++) {
            squared += squaredOffset(axis, at, query);
        }
        return squared;
    }

    boolean isSplit(int cell) {
        return cutAxes[cell] != NONE;
    }

    double cut(int cell) {
        return cuts[cell];
    }

    /** Returns the half of a cell that holds the point at {@code point[from]}, by a sign, since a branch would be a coin's toss. */
    int child(int cell, double[] point, int from) {
        return links[cell] + 1 + (int) (Double.doubleToRawLongBits(point[from + cutAxes[cell]] - cuts[cell]) >> 63);
    }

    private void search(int cell, double squaredGap, double[] query, Neighbours found) {
        int axis = cutAxes[cell];
        if (axis == NONE) {
            cellsLeft -= links[cell] == NONE ? 0 : 1;
            for (int id = links[cell]; id != NONE; id = nextInCell[id]) {
                found.offer(Neighbours.key(id, squaredDistance(id, query)));
            }
            return;
        }
        int near = child(cell, query, 0);
        search(near, squaredGap, query, found);
        double offset = query[axis] - cuts[cell];
        double before = squaredGaps[axis];
        double after = weights[axis] * offset * offset;
        double farGap = squaredGap + (after - before);
        if (Neighbours.key(0, MARGIN * farGap) < found.bound && cellsLeft > 0) {
            squaredGaps[axis] = after;
            search(2 * links[cell] + 1 - near, farGap, query, found);
            squaredGaps[axis] = before;
        }
    }

    private double squaredOffset(int axis, int at, double[] query) {
        double offset = points[at + axis] - query[axis];
        return weights[axis] * offset * offset;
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
        vicinities.drop(cell);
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
