package dev.mcts.continuous.internal.fitted;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The stored states that may learn from each other: those of one stage and, in receding mode, one depth. */
final class Layer<S> {
    private static final int CROWDED_NEIGHBOURS = 2;

    final long key;
    final Metric metric;
    final CellTree cells;
    final List<StoredState<S>> states = new ArrayList<>();

    /** The layers that stored outcomes lead to from here. */
    final Set<Layer<S>> successors = new LinkedHashSet<>();

    /** Encloses the states from which the episode can go on. */
    final Extent continuing;

    double[] values = {};

    /** The discounted number of steps in the longest episode from here. It means nothing where states recur. */
    double stepsLeft;

    /** Whether episodes were seen to end here for their length alone. */
    boolean hasTimeLimit;

    /** How often the longest episode yet ended beyond the states that continue. */
    int doubtfulEnds;

    /** For each state, the size of the layer after the latest state was stored beside it. */
    private int[] crowdedAt = {};

    Layer(long key, Metric metric) {
        this.key = key;
        this.metric = metric;
        this.cells = new CellTree(metric);
        this.continuing = new Extent(metric.weights.length);
    }

    int size() {
        return states.size();
    }

    void add(StoredState<S> state, Neighbours scratch) {
        int id = size();
        if (id == values.length) {
            values = Arrays.copyOf(values, Math.max(2, 2 * id));
            crowdedAt = Arrays.copyOf(crowdedAt, values.length);
        }
        cells.findNearest(state.point, 0, CROWDED_NEIGHBOURS, scratch);
        for (int index = 0; index < scratch.size; index++) {
            crowdedAt[scratch.ids[index]] = id + 1;
        }
        state.id = id;
        states.add(state);
        cells.add(state.point);
        values[id] = state.value();
        if (state.canContinue()) {
            continuing.include(state.point);
        }
    }

    /** Returns whether a fit, made when the layer had some size, has since got better neighbours to draw on. */
    boolean hasOutgrown(int sizeThen, int nearestThen) {
        int size = size();
        return size > sizeThen && (size >= 2 * sizeThen || crowdedAt[nearestThen] > sizeThen);
    }

    /** Returns a weighted sum of values. */
    double interpolate(int[] ids, int idsFrom, double[] weights, int weightsFrom, int count) {
        double sum = 0;
        for (int index = 0; index < count; index++) {
            sum += weights[weightsFrom + index] * values[ids[idsFrom + index]];
        }
        return sum;
    }

    /**
     * Returns a weighted sum of values whose weights may be negative. It may leave their range by that range, but not
     * rise above the ceiling in doing so, or each stage would build on the next one's overshoot.
     */
    double extrapolate(int[] ids, int idsFrom, double[] weights, int weightsFrom, int count, double ceiling) {
        if (count == 0) {
            return 0;
        }
        double sum = 0;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < count; index++) {
            double value = values[ids[idsFrom + index]];
            sum += weights[weightsFrom + index] * value;
            low = Math.min(low, value);
            high = Math.max(high, value);
        }
        double top = Math.max(high, Math.min(2 * high - low, ceiling));
        return Math.max(2 * low - high, Math.min(top, sum));
    }
}
