package dev.mcts.continuous;

import dev.mcts.api.Box;
import java.util.Optional;

/** What WUCT and the state tree add to a decision, as {@code decision.detail(MemoryReport.class)}. Immutable. */
public final class MemoryReport {
    private final boolean receding;
    private final Optional<Box> cell;

    MemoryReport(boolean receding, Optional<Box> cell) {
        this.receding = receding;
        this.cell = cell;
    }

    /** Returns whether the planner is in {@linkplain MemoryBuilder#receding receding mode}. */
    public boolean isReceding() {
        return receding;
    }

    /**
     * Returns the finest cell of the state tree that holds the searched state. There is none for WUCT, a
     * {@link Partition}, one tree for each action, or a stage that no simulation has reached.
     */
    public Optional<Box> cell() {
        return cell;
    }

    @Override
    public String toString() {
        return (receding ? "receding" : "not receding")
                + cell.map(box -> ", cell " + box).orElse("");
    }
}
