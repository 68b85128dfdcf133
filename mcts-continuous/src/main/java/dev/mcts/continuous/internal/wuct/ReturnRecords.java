package dev.mcts.continuous.internal.wuct;

import dev.mcts.continuous.internal.memory.ActionTotals;
import java.util.Arrays;

/** The records of one action in one stage, oldest first. Each holds one return, or all those of a bin. */
final class ReturnRecords {
    private static final int COUNT = 0;
    private static final int SUM = 1;
    private static final int CENTROID = 2;

    private final int stride;
    private double[] data = {};
    private int size;

    ReturnRecords(int axes) {
        this.stride = CENTROID + axes;
    }

    /** Returns the most bytes that a record takes, spare capacity included. */
    static int bytesPerRecord(int axes) {
        return 2 * Double.BYTES * (CENTROID + axes);
    }

    /** Appends an empty record and returns its index. */
    int append() {
        if (size * stride == data.length) {
            data = Arrays.copyOf(data, Math.max(stride, 2 * data.length));
        }
        return size++;
    }

    void add(int index, double[] point, double value) {
        int at = index * stride;
        double count = ++data[at + COUNT];
        data[at + SUM] += value;
        for (int axis = 0; axis < point.length; axis++) {
            data[at + CENTROID + axis] += (point[axis] - data[at + CENTROID + axis]) / count;
        }
    }

    /** Sets an action's entry of the estimate to these records as seen from a point. */
    void weigh(double[] point, KernelWeights closeness, int action, ActionTotals estimate) {
        double count = 0;
        double sum = 0;
        for (int at = 0; at < size * stride; at += stride) {
            double weight = closeness.weight(point, data, at + CENTROID, count);
            // The branch keeps the many remote records off the chain of dependent additions.
            if (weight > 0) {
                count += weight * data[at + COUNT];
                sum += weight * data[at + SUM];
            }
        }
        estimate.set(action, count, sum);
    }
}
