package dev.mcts.core.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** What the trees of one planner hold. Every column is added before the first tree is made. */
public final class Layout {
    /** Two words and a reference. */
    private static final int SLOT_BYTES = 20;

    private static final int ACTION_BYTES = 32;
    private static final int STATE_BYTES = 256;
    private static final int TABLE_ENTRY_BYTES = 32;

    final boolean hasOutcomes;
    final boolean hasTranspositions;
    final boolean isShared;
    final List<Column<?>> columns = new ArrayList<>();
    private int columnBytes;

    /**
     * Starts with no columns.
     *
     * @param hasOutcomes whether an edge can lead to several states
     * @param hasTranspositions whether equal states at one depth share a node
     * @param isShared whether several threads use the tree at once
     */
    public Layout(boolean hasOutcomes, boolean hasTranspositions, boolean isShared) {
        this.hasOutcomes = hasOutcomes;
        this.hasTranspositions = hasTranspositions;
        this.isShared = isShared;
    }

    /** Adds a column that costs so many bytes a slot, with whatever it refers to. */
    public <P> Column<P> add(IntFunction<P> newPage, int bytes) {
        Column<P> column = new Column<>(columns.size(), newPage);
        columns.add(column);
        columnBytes += bytes;
        return column;
    }

    /** Returns the most that a slot costs, counting the half-size copy that recycling makes. */
    public int bytesPerSlot() {
        boolean storesStates = hasOutcomes || hasTranspositions;
        int own = SLOT_BYTES + columnBytes + (storesStates ? TABLE_ENTRY_BYTES : 0);
        return own + own / 2 + (storesStates ? STATE_BYTES : ACTION_BYTES);
    }
}
