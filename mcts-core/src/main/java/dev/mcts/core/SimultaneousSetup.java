package dev.mcts.core;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.GameEvaluator;
import dev.mcts.api.ModelException;
import dev.mcts.api.Planner;
import dev.mcts.api.Policy;
import dev.mcts.api.Seat;
import dev.mcts.api.SimultaneousGame;
import dev.mcts.core.internal.hidden.HiddenOptions;
import dev.mcts.core.internal.hidden.OpenProblems;
import dev.mcts.core.internal.hidden.SimultaneousSearch;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.RolloutSetup;
import java.util.List;
import java.util.function.Supplier;

/**
 * UCT bound to a {@link SimultaneousGame}, ready for knowledge about it. All threads share the hooks, other than those from a
 * {@code Supplier}.
 *
 * @param <S> the state
 * @param <A> the action
 */
public final class SimultaneousSetup<S, A> {
    private final HiddenOptions options;
    private final SimultaneousGame<S, A> game;
    private final LeafSetup<S, List<A>> leaves;

    SimultaneousSetup(HiddenOptions options, SimultaneousGame<S, A> game) {
        this.options = options;
        this.game = game;
        leaves = new LeafSetup<>(options.settings(), OpenProblems.ofSimultaneousGame(game));
    }

    /** As {@link RolloutSetup#rollout}. The policy is asked for every seat. */
    public SimultaneousSetup<S, A> rollout(Policy<Seat<S>, A> policy) {
        requireNonNull(policy, "policy");
        leaves.rollout((state, rng) -> OpenProblems.jointAction(game.players(), player -> {
            Seat<S> seat = new Seat<>(state, player);
            A action = policy.choose(seat, rng);
            if (action == null) {
                throw ModelException.of("rollout", "returned null.", seat);
            }
            return action;
        }));
        return this;
    }

    /** As {@link RolloutSetup#rolloutFactory}. */
    public SimultaneousSetup<S, A> rolloutFactory(Supplier<? extends Rollout<S>> factory) {
        leaves.rolloutFactory(factory);
        return this;
    }

    /** As {@link RolloutSetup#rolloutLimit}. */
    public SimultaneousSetup<S, A> rolloutLimit(int steps) {
        leaves.rolloutLimit(steps);
        return this;
    }

    /** Sets the worth of a live state where a simulation stops. The default is the middle of the payoffs seen. */
    public SimultaneousSetup<S, A> evaluator(GameEvaluator<? super S> evaluator) {
        leaves.evaluator(evaluator);
        return this;
    }

    /** Returns a new planner. Later changes to this setup do not reach it. */
    public Planner<Seat<S>, A> build() {
        return leaves.build((hooks, rng) -> new SimultaneousSearch<>(options, game, hooks, rng));
    }
}
