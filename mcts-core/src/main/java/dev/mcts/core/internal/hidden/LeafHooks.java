package dev.mcts.core.internal.hidden;

import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.function.Function;

/**
 * A copy of the hooks that value states. The functions make one thread's instance.
 *
 * @param areSet whether an evaluator or anything about rollouts is set
 * @param rollsOut whether a leaf is valued by playing on from it
 * @param evaluations value a state without moving
 */
public record LeafHooks<S, A>(
        boolean areSet,
        boolean rollsOut,
        Function<Simulator<S, A>, Rollout<S>> rollouts,
        Function<Simulator<S, A>, Rollout<S>> evaluations) {}
