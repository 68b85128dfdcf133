package dev.mcts.continuous.internal.wuct;

import dev.mcts.continuous.internal.memory.ActionTotals;
import dev.mcts.continuous.internal.memory.KeyIndex;
import dev.mcts.continuous.internal.memory.Memory;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * WUCT's memory: a list of records for each stage and action, weighed by their closeness to the state asked about.
 *
 * <p>In the exact form each return is a record, so an estimate costs more with every step ever taken. In the binned
 * form returns from one bin share a record at their centroid, and the cost stops growing once the bins are occupied. At
 * the cap, a return that would need a new record is dropped.
 *
 * @param <S> the state
 */
public final class WeightedMemory<S> implements Memory<S> {
    /** The number of bins that asks for the exact form. */
    public static final int EXACT = 0;

    /** Keeps every array within the reach of an int. */
    private static final int MAX_NUMBERS = 1 << 27;

    private static final int BYTES_PER_LIST = 48 + KeyIndex.bytesPerEntry(1);

    /** Where a step was taken. */
    private static final class Place {
        final double[] point;
        int stage;
        int scope;

        Place(int axes) {
            point = new double[axes];
        }
    }

    private final UnitBox<S> box;
    private final KernelWeights closeness;
    private final @Nullable Bins bins;
    private final int maxRecords;
    private final List<ReturnRecords> lists = new ArrayList<>();
    private final KeyIndex listNumbers = new KeyIndex(1);
    private final long[] listKey = new long[1];
    private final List<Place> marked = new ArrayList<>();
    private Place current;
    private int size;

    /** Creates an empty memory. {@code capForBytes} turns the size of a record into the most records allowed. */
    public WeightedMemory(UnitBox<S> box, KernelWeights closeness, int binsPerAxis, IntUnaryOperator capForBytes) {
        this.box = box;
        this.closeness = closeness;
        this.bins = binsPerAxis == EXACT ? null : new Bins(box.axes(), binsPerAxis);
        this.current = new Place(box.axes());
        int bytes =
                BYTES_PER_LIST + ReturnRecords.bytesPerRecord(box.axes()) + (bins == null ? 0 : bins.bytesPerRecord());
        this.maxRecords = Math.min(MAX_NUMBERS / box.axes(), capForBytes.applyAsInt(bytes));
    }

    @Override
    public void estimate(S state, int scope, ActionTotals estimate) {
        current.stage = box.locate(state, current.point);
        current.scope = scope;
        estimate.clear();
        for (int index = 0; index < estimate.size(); index++) {
            int action = estimate.id(index);
            int list = findList(current, action);
            if (list != KeyIndex.ABSENT) {
                lists.get(list - 1).weigh(current.point, closeness, action, estimate);
            }
        }
    }

    @Override
    public void mark(int step, int action) {
        while (marked.size() <= step) {
            marked.add(new Place(box.axes()));
        }
        current = marked.set(step, current);
    }

    @Override
    public void record(int step, int action, double value) {
        Place place = marked.get(step);
        int list = findList(place, action);
        if (list == KeyIndex.ABSENT) {
            if (size == maxRecords) {
                return;
            }
            lists.add(new ReturnRecords(box.axes()));
            list = lists.size();
            listNumbers.put(place.stage, listKey, list);
        }
        ReturnRecords records = lists.get(list - 1);
        int index = bins == null ? -1 : bins.find(list, place.point);
        if (index < 0) {
            if (size == maxRecords) {
                return;
            }
            size++;
            index = records.append();
            if (bins != null) {
                bins.assign(list, index);
            }
        }
        records.add(index, place.point, value);
    }

    @Override
    public int size() {
        return size;
    }

    /** Returns the number of a list, counted from 1, and leaves its key in {@link #listKey}. */
    private int findList(Place place, int action) {
        listKey[0] = ((long) action << Integer.SIZE) | place.scope;
        return listNumbers.get(place.stage, listKey);
    }
}
