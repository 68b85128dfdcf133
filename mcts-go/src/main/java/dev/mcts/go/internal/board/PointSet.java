package dev.mcts.go.internal.board;

/** A reusable set of points, in the order of their adding. */
public final class PointSet {
    private final int[] points = new int[Points.COUNT];
    /** Where each point stood when it was last added. The entry there shows whether it still does. */
    private final char[] indexes = new char[Points.COUNT];

    private int size;

    public void clear() {
        size = 0;
    }

    public void add(int point) {
        int index = indexes[point];
        int known = holds(index, point);
        indexes[point] = (char) ((index & known) | (size & ~known));
        points[size] = point;
        size += 1 + known;
    }

    public boolean contains(int point) {
        return holds(indexes[point], point) != 0;
    }

    /** Returns -1 if a point is at an index in use, and otherwise 0. Floods ask too unpredictably for a branch. */
    private int holds(int index, int point) {
        return (((points[index] ^ point) - 1) & (index - size)) >> 31;
    }

    /** Removes an entry by moving the last one into its place. */
    public void removeAt(int index) {
        points[index] = points[--size];
        indexes[points[index]] = (char) index;
    }

    public int get(int index) {
        return points[index];
    }

    public int size() {
        return size;
    }
}
