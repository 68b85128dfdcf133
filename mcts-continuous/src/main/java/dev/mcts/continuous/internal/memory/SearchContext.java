package dev.mcts.continuous.internal.memory;

import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * What one thread's {@link MemorySearch} owns for its whole life.
 *
 * @param evaluation values the state where a simulation ends
 * @param memories makes an empty memory, given the number of actions met so far
 * @param <S> the state
 * @param <A> the action
 */
public record SearchContext<S, A>(
        Simulator<S, A> simulator,
        UniformRandomProvider rng,
        Rollout<S> evaluation,
        IntFunction<Memory<S>> memories,
        @Nullable PriorVisits<S, A> prior) {}
