package dev.mcts.continuous.internal.fitted;

/**
 * The nearest points found so far, nearest first. Reused from one query to the next.
 *
 * <p>A point is one <em>key</em>: six digits of its squared distance, and then its number. So points have one order, however
 * they are found.
 */
final class Neighbours {
    /** Stands for no point, and is farther than any. */
    static final long NO_KEY = Double.doubleToRawLongBits(Double.MAX_VALUE);

    private static final long ID_BITS = 0xffffffffL;

    final long[] keys;
    int size;
    /** The key that a further point has to beat. */
    long bound;

    private int wanted;

    Neighbours(int capacity) {
        keys = new long[capacity];
    }

    static long key(int id, double squaredDistance) {
        return (Double.doubleToRawLongBits(squaredDistance) & ~ID_BITS) | id;
    }

    static double squaredDistanceIn(long key) {
        return Double.longBitsToDouble(key & ~ID_BITS);
    }

    int id(int index) {
        return (int) keys[index];
    }

    double squaredDistance(int index) {
        return squaredDistanceIn(keys[index]);
    }

    void clear(int wanted) {
        this.wanted = wanted;
        size = 0;
        bound = NO_KEY;
    }

    /** Adds a point if it is within the bound. */
    void offer(long key) {
        if (key >= bound) {
            return;
        }
        int at = size < wanted ? size++ : size - 1;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
        if (size == wanted) {
            bound = keys[size - 1];
        }
    }

    /**
     * Keeps up to seven of the first keys, which are in no order yet. Each key sinks through the seven places, which the processor holds
     * in registers, and leaves the lesser one in each. That takes no branch.
     */
    void keepNearestCandidates(int candidates, int wanted) {
        long first = NO_KEY;
        long second = NO_KEY;
        long third = NO_KEY;
        long fourth = NO_KEY;
        long fifth = NO_KEY;
        long sixth = NO_KEY;
        long seventh = NO_KEY;
        for (int index = 0; index < candidates; index++) {
            long key = keys[index];
            long gain = gain(first, key);
            first += gain;
            key -= gain;
            gain = gain(second, key);
            second += gain;
            key -= gain;
            gain = gain(third, key);
            third += gain;
            key -= gain;
            gain = gain(fourth, key);
            fourth += gain;
            key -= gain;
            gain = gain(fifth, key);
            fifth += gain;
            key -= gain;
            gain = gain(sixth, key);
            sixth += gain;
            key -= gain;
            gain = gain(seventh, key);
            seventh += gain;
        }
        keys[0] = first;
        keys[1] = second;
        keys[2] = third;
        keys[3] = fourth;
        keys[4] = fifth;
        keys[5] = sixth;
        keys[6] = seventh;
        size = wanted;
    }

    /** Returns what turns a key that is held into the lesser of it and another. */
    static long gain(long held, long key) {
        long difference = key - held;
        return difference & (difference >> (Long.SIZE - 1));
    }
}
