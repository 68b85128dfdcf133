package dev.mcts.continuous.internal.fitted;

import dev.mcts.api.Kernel;
import dev.mcts.continuous.internal.math.Widening;
import dev.mcts.continuous.internal.memory.MemorySettings.Receding;
import dev.mcts.continuous.internal.memory.UnitBox;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link FittedSearch}.
 *
 * @param exploration the steps spent on new ground, as a multiple of the default
 * @param drawnActions how many drawn actions a state keeps after some visits
 * @param capForBytes turns the size of a node into the most nodes allowed
 * @param <S> the state
 */
public record FittedSettings<S>(
        UnitBox<S> box,
        double discount,
        int horizon,
        boolean reuse,
        Receding receding,
        double exploration,
        @Nullable Kernel kernel,
        Widening drawnActions,
        IntUnaryOperator capForBytes) {}
