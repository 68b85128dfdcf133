package dev.mcts.core.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the trees of one planner hold. Every column is added before the first tree is made. */
public final class Layout {
    /** Hears of each outcome for which a copy has no room. The edge is the copy's. */
    public interface DropListener {
        void dropped(Tree<?, ?> source, int outcome, Tree<?, ?> copy, int edge);
    }

    /** Two words and a reference. */
    private static final int SLOT_BYTES = 20;

    private static final int ACTION_BYTES = 32;
    private static final int STATE_BYTES = 256;
    private static final int TABLE_ENTRY_BYTES = 32;

    final boolean hasOutcomes;
    final Sharing sharing;
    final boolean isShared;
    final List<Column<?>> columns = new ArrayList<>();
    DropListener dropListener = (source, outcome, copy, edge) -> {};
    boolean keepsStates;

    @Nullable
    UnaryOperator<Object> keys;

    private int columnBytes;

    /**
     * Starts with no columns.
     *
     * @param hasOutcomes whether an edge can lead to several states
     * @param isShared whether several threads use the tree at once
     */
    public Layout(boolean hasOutcomes, Sharing sharing, boolean isShared) {
        this.hasOutcomes = hasOutcomes;
        this.sharing = sharing;
        this.isShared = isShared;
    }

    /** Adds a column that costs so many bytes a slot, with whatever it refers to. */
    public <P> Column<P> add(IntFunction<P> newPage, int bytes) {
        return add(newPage, 1, bytes);
    }

    /** Adds a column with so many elements a slot, each of so many bytes. */
    public <P> Column<P> add(IntFunction<P> newPage, int width, int bytes) {
        Column<P> column = new Column<>(columns.size(), width, newPage);
        columns.add(column);
        columnBytes += width * bytes;
        return column;
    }

    /** Makes each node keep its state, as those that are shared do anyway. */
    public void keepStates() {
        keepsStates = true;
    }

    public Sharing sharing() {
        return sharing;
    }

    /** Has states hashed and compared by their keys. The trees must hold states of this type. */
    @SuppressWarnings("unchecked")
    public <S> void matchBy(Function<S, Object> key) {
        keys = state -> key.apply((S) state);
    }

    public void onDrop(DropListener listener) {
        dropListener = listener;
    }

    /** Returns the most that a slot costs, counting the half-size copy that recycling makes. */
    public int bytesPerSlot(int stateBytes) {
        boolean storesStates = hasOutcomes || sharing != Sharing.NONE;
        int own = SLOT_BYTES + columnBytes + (storesStates ? TABLE_ENTRY_BYTES : 0);
        return own + own / 2 + (storesStates || keepsStates ? Math.max(STATE_BYTES, stateBytes) : ACTION_BYTES);
    }
}
