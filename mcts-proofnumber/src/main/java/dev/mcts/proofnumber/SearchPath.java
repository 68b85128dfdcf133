package dev.mcts.proofnumber;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The line from the root of a search, on the heap, with an index that finds a repeated state in constant time. */
final class SearchPath<S> {
    static final int NOT_ON_PATH = -1;

    private static final int BUCKETS = 4096;

    private final List<Frame<S>> frames = new ArrayList<>();
    /** The deepest frame of each bucket, and for each frame the next one up. */
    private final int[] deepest = new int[BUCKETS];

    private int[] shallower = new int[64];
    private int size;

    SearchPath() {
        Arrays.fill(deepest, NOT_ON_PATH);
    }

    int size() {
        return size;
    }

    Frame<S> get(int depth) {
        return frames.get(depth);
    }

    Frame<S> last() {
        return frames.get(size - 1);
    }

    Frame<S> push(S state, long key, boolean proverMoves, int actionCount) {
        if (size == frames.size()) {
            frames.add(new Frame<>(state));
        }
        if (size == shallower.length) {
            shallower = Arrays.copyOf(shallower, 2 * size);
        }
        Frame<S> frame = frames.get(size);
        frame.reset(state, key, proverMoves, actionCount);
        shallower[size] = deepest[bucket(key)];
        deepest[bucket(key)] = size++;
        return frame;
    }

    void pop() {
        size--;
        deepest[bucket(frames.get(size).key)] = shallower[size];
    }

    void clear() {
        while (size > 0) {
            pop();
        }
    }

    int depthOf(long key, S state) {
        int depth = deepest[bucket(key)];
        while (depth != NOT_ON_PATH
                && !(get(depth).key == key && get(depth).state.equals(state))) {
            depth = shallower[depth];
        }
        return depth;
    }

    private static int bucket(long key) {
        return (int) key & (BUCKETS - 1);
    }
}
