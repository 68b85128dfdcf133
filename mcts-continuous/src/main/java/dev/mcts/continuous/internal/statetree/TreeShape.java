package dev.mcts.continuous.internal.statetree;

import dev.mcts.continuous.internal.memory.Memory;
import java.util.function.IntUnaryOperator;

/**
 * The settings of a state tree's memory.
 *
 * @param capForBytes turns the size of a cell into the most cells allowed
 */
public record TreeShape(
        Levels levels, boolean perAction, double priorVisits, double priorValue, IntUnaryOperator capForBytes) {

    /** Returns an empty memory. The number of actions expected in most cells affects only its speed and size. */
    public <S> Memory<S> newMemory(Cells<S> cells, int denseActions) {
        Memory<S> memory = perAction
                ? new PerActionMemory<>(cells, levels, capForBytes)
                : new CellMemory<>(cells, levels, denseActions, capForBytes);
        return priorVisits == 0 ? memory : new PriorMemory<>(memory, priorVisits, priorValue);
    }
}
