package dev.mcts.core;

import dev.mcts.api.Evaluator;
import dev.mcts.api.GameEvaluator;
import dev.mcts.api.HiddenGame;
import dev.mcts.api.Planner;
import dev.mcts.api.Policy;
import dev.mcts.api.Pomdp;
import dev.mcts.core.internal.hidden.LeafHooks;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.RolloutSetup;
import dev.mcts.core.spi.Search;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * UCT bound to a {@link Pomdp} or a {@link HiddenGame}, ready for knowledge about it. Hooks see whole states, but only
 * those that the planner has guessed. All threads share them, other than those from a {@code Supplier}.
 *
 * <p>In a POMDP any hook replaces the values that the planner would learn. A hidden game that is small enough to be learned
 * whole is played to its end, and needs none.
 *
 * @param <R> what is searched from: a belief or a view
 * @param <S> the state
 * @param <A> the action
 */
public final class HiddenSetup<R, S, A> {
    private final LeafSetup<S, A> leaves;
    private final BiFunction<LeafHooks<S, A>, UniformRandomProvider, Search<R, A>> search;

    HiddenSetup(LeafSetup<S, A> leaves, BiFunction<LeafHooks<S, A>, UniformRandomProvider, Search<R, A>> search) {
        this.leaves = leaves;
        this.search = search;
    }

    /** As {@link RolloutSetup#rollout}. */
    public HiddenSetup<R, S, A> rollout(Policy<S, A> policy) {
        leaves.rollout(policy);
        return this;
    }

    /** As {@link RolloutSetup#rolloutFactory}. */
    public HiddenSetup<R, S, A> rolloutFactory(Supplier<? extends Rollout<S>> factory) {
        leaves.rolloutFactory(factory);
        return this;
    }

    /** As {@link RolloutSetup#rolloutLimit}. */
    public HiddenSetup<R, S, A> rolloutLimit(int steps) {
        leaves.rolloutLimit(steps);
        return this;
    }

    /**
     * Sets what a live state of a {@code Pomdp} would be worth if states were seen.
     *
     * @throws IllegalArgumentException if the problem is a game
     */
    public HiddenSetup<R, S, A> evaluator(Evaluator<? super S> evaluator) {
        leaves.evaluator(evaluator);
        return this;
    }

    /**
     * Sets the worth of a live state of a game where a simulation stops.
     *
     * @throws IllegalArgumentException if the problem is a {@code Pomdp}
     */
    public HiddenSetup<R, S, A> evaluator(GameEvaluator<? super S> evaluator) {
        leaves.evaluator(evaluator);
        return this;
    }

    /** Returns a new planner. Later changes to this setup do not reach it. */
    public Planner<R, A> build() {
        return leaves.build(search);
    }
}
