package dev.mcts.continuous.internal.wuct;

import dev.mcts.continuous.internal.memory.KeyIndex;
import java.util.Arrays;

/** Cuts each axis of the unit box into equal bins, and finds the record that gathers a bin's returns. */
public final class Bins {
    /** The most bins on an axis. */
    public static final int MAX_PER_AXIS = 1 << Short.SIZE;

    private static final int AXES_PER_WORD = Long.SIZE / Short.SIZE;

    private final int perAxis;
    private final long[] bin;
    private final KeyIndex records;

    Bins(int axes, int perAxis) {
        this.perAxis = perAxis;
        this.bin = new long[(axes + AXES_PER_WORD - 1) / AXES_PER_WORD];
        this.records = new KeyIndex(bin.length);
    }

    int bytesPerRecord() {
        return KeyIndex.bytesPerEntry(bin.length);
    }

    /** Returns the index of a list's record for the bin of a point, or -1. */
    int find(int list, double[] point) {
        Arrays.fill(bin, 0);
        for (int axis = 0; axis < point.length; axis++) {
            int word = axis / AXES_PER_WORD;
            bin[word] = (bin[word] << Short.SIZE) | Math.min((int) (point[axis] * perAxis), perAxis - 1);
        }
        return records.get(list, bin) - 1;
    }

    /** Gives the bin that {@link #find} just missed its record. */
    void assign(int list, int index) {
        records.put(list, bin, index + 1);
    }
}
