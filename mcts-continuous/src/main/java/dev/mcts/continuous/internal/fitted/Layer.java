package dev.mcts.continuous.internal.fitted;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The stored states that may learn from each other: those of one stage and, in receding mode, one depth. */
final class Layer<S> {
    private static final int CROWDED_NEIGHBOURS = 2;

    final long key;
    final Metric metric;
    final CellTree cells;
    final List<StoredState<S>> states = new ArrayList<>();

    /** The layers that stored outcomes lead to from here. */
    final Set<Layer<S>> successors = new LinkedHashSet<>();

    /** Spares most draws a look into that set. */
    @Nullable
    Layer<S> latestSuccessor;
    /** Encloses the states from which the episode can go on. */
    final Extent continuing;

    double[] values = {};
    /** For each state, a bound on what it offers as the start of an excursion, which hardly ever rises. */
    double[] promises = {};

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
        return cells.size();
    }

    void add(StoredState<S> state, Neighbours scratch) {
        int id = size();
        if (id == values.length) {
            values = Arrays.copyOf(values, Math.max(2, 2 * id));
            promises = Arrays.copyOf(promises, values.length);
            crowdedAt = Arrays.copyOf(crowdedAt, values.length);
        }
        cells.findNearest(state.point, CROWDED_NEIGHBOURS, scratch);
        for (int index = 0; index < scratch.size; index++) {
            crowdedAt[scratch.id(index)] = id + 1;
        }
        state.id = id;
        states.add(state);
        cells.add(state.point);
        values[id] = state.value();
        promises[id] = Double.POSITIVE_INFINITY;
        if (state.canContinue) {
            continuing.include(state.point);
        }
    }

    /** Returns whether a fit, made when the layer had some size, has since got better neighbours to draw on. */
    boolean hasOutgrown(int sizeThen, int nearestThen) {
        int size = size();
        return size > sizeThen && (size >= 2 * sizeThen || crowdedAt[nearestThen] > sizeThen);
    }
}
