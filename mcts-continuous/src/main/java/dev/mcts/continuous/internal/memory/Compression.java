package dev.mcts.continuous.internal.memory;

import dev.mcts.api.ModelException;
import java.util.function.DoubleUnaryOperator;

/**
 * Turns the total weighted count of a state into the N of its confidence bounds.
 *
 * <p>The function, a logarithm and a square root depend on each other and would take an eighth of a step. So the total
 * is cut to its leading bits, which moves a bonus by a percent or two, and the results are remembered.
 */
final class Compression {
    private static final int DROPPED_BITS = 47;
    private static final int SLOTS = 512;

    private final DoubleUnaryOperator function;
    private final int[] keys = new int[SLOTS];
    private final double[] ratios = new double[SLOTS];
    private final double[] bonuses = new double[SLOTS];

    Compression(DoubleUnaryOperator function) {
        this.function = function;
    }

    /** Returns what the counts are multiplied by, and 0 for a total of 0. */
    double ratio(double total) {
        return ratios[slot(total)];
    }

    /** Returns the bonus of an action whose count is 1 before compression, and 0 for a total of 0. */
    double bonus(double total) {
        return bonuses[slot(total)];
    }

    private int slot(double total) {
        int key = (int) (Double.doubleToRawLongBits(total) >>> DROPPED_BITS);
        int slot = key & (SLOTS - 1);
        if (keys[slot] != key) {
            compute(slot, key);
        }
        return slot;
    }

    private void compute(int slot, int key) {
        double total = Double.longBitsToDouble((long) key << DROPPED_BITS);
        double compressed = key == 0 ? 0 : function.applyAsDouble(total);
        if (!(compressed >= 0 && compressed < Double.POSITIVE_INFINITY)) {
            throw ModelException.of("compression", "gave " + compressed + ", not a finite count.", total);
        }
        keys[slot] = key;
        ratios[slot] = compressed > 0 ? compressed / total : 0;
        bonuses[slot] = compressed > 1 ? Ucb.bonus(compressed) / Math.sqrt(ratios[slot]) : 0;
    }
}
