package dev.mcts.continuous.internal.fitted;

/** The nearest points found so far, nearest first. Reused from one query to the next. */
final class Neighbours {
    final int[] ids;
    final double[] squaredDistances;
    int size;

    /** The squared distance that a further point has to beat. */
    double bound;

    private int wanted;

    Neighbours(int capacity) {
        ids = new int[capacity];
        squaredDistances = new double[capacity];
    }

    void clear(int wanted) {
        this.wanted = wanted;
        size = 0;
        bound = Double.POSITIVE_INFINITY;
    }

    /** Adds a point that is within the bound. */
    void add(int id, double squaredDistance) {
        int at = size < wanted ? size++ : size - 1;
        for (; at > 0 && squaredDistances[at - 1] > squaredDistance; at--) {
            ids[at] = ids[at - 1];
            squaredDistances[at] = squaredDistances[at - 1];
        }
        ids[at] = id;
        squaredDistances[at] = squaredDistance;
        if (size == wanted) {
            bound = squaredDistances[size - 1];
        }
    }
}
