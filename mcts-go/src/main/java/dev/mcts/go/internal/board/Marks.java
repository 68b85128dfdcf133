package dev.mcts.go.internal.board;

import java.util.Arrays;

/** A set of points that is cleared in constant time. */
public final class Marks {
    private final int[] stamps = new int[Points.COUNT];
    private int stamp = 1;

    public void clear() {
        if (++stamp == 0) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }

    /** Adds a point, and returns whether it is new. */
    public boolean add(int point) {
        boolean isNew = stamps[point] != stamp;
        stamps[point] = stamp;
        return isNew;
    }

    public boolean contains(int point) {
        return stamps[point] == stamp;
    }
}
