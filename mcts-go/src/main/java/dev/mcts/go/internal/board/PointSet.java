package dev.mcts.go.internal.board;

/** A reusable set of a few points, in the order of their adding. */
public final class PointSet {
    private final int[] points = new int[Points.COUNT];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(int point) {
        if (!contains(point)) {
            points[size++] = point;
        }
    }

    public boolean contains(int point) {
        for (int i = 0; i < size; i++) {
            if (points[i] == point) {
                return true;
            }
        }
        return false;
    }

    /** Removes an entry by moving the last one into its place. */
    public void removeAt(int index) {
        points[index] = points[--size];
    }

    public int get(int index) {
        return points[index];
    }

    public int size() {
        return size;
    }
}
