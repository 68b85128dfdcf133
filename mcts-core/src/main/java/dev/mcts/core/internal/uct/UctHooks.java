package dev.mcts.core.internal.uct;

import dev.mcts.api.ModelException;
import dev.mcts.api.Policy;
import dev.mcts.core.spi.BatchEvaluator;
import dev.mcts.core.spi.Priors;
import dev.mcts.core.spi.Rollout;
import dev.mcts.core.spi.Simulator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A copy of what was set after the problem was bound.
 *
 * @param hasValueHooks whether an evaluator or anything about rollouts is set
 * @param hasWorkers whether other machines take part, which exchange only means
 * @param evaluations makes one thread's way to value a state without moving
 */
public record UctHooks<S, A>(
        @Nullable Supplier<? extends Priors<S, A>> priors,
        @Nullable ToIntFunction<? super A> actionKeys,
        @Nullable Supplier<? extends BatchEvaluator<S, A>> batchEvaluator,
        int batchSize,
        boolean hasValueHooks,
        boolean hasEvaluator,
        boolean hasRolloutFactory,
        boolean hasWorkers,
        int rolloutLimit,
        RolloutChoice<S, A> rolloutChoice,
        Rollouts<S, A> rollouts,
        Function<Simulator<S, A>, Rollout<S>> evaluations) {
    /** Returns the hooks of a tree whose {@link NodeKind} values the leaves. */
    public static <S, A> UctHooks<S, A> none() {
        Function<Simulator<S, A>, Rollout<S>> unused = simulator -> {
            throw new IllegalStateException("the kind of node brings its own rollouts");
        };
        return new UctHooks<>(
                null,
                null,
                null,
                0,
                false,
                false,
                false,
                false,
                0,
                RolloutChoice.random(),
                (simulator, keys, policy) -> unused.apply(simulator),
                unused);
    }

    public UctHooks<S, A> withPriors(Priors<S, A> replacement) {
        return new UctHooks<>(
                () -> replacement,
                actionKeys,
                batchEvaluator,
                batchSize,
                hasValueHooks,
                hasEvaluator,
                hasRolloutFactory,
                hasWorkers,
                rolloutLimit,
                rolloutChoice,
                rollouts,
                evaluations);
    }

    /** How rollouts choose their actions. */
    public record RolloutChoice<S, A>(@Nullable Policy<S, A> policy, boolean mast, boolean decisiveMoves) {
        public static <S, A> RolloutChoice<S, A> random() {
            return new RolloutChoice<>(null, false, false);
        }

        /** Returns the user's policy with its answers checked, or else the problem's random action. */
        Policy<S, A> basic(Simulator<S, A> simulator) {
            return policy == null
                    ? simulator::randomAction
                    : (state, rng) -> {
                        A action = policy.choose(state, rng);
                        if (action == null) {
                            throw ModelException.of("rollout", "returned null.", state);
                        }
                        return action;
                    };
        }
    }

    /** Makes one thread's way to value a leaf, tracing its actions if it is given keys. A policy replaces the user's. */
    public interface Rollouts<S, A> {
        Rollout<S> create(
                Simulator<S, A> simulator, @Nullable ToIntFunction<A> tracedKeys, @Nullable Policy<S, A> policy);
    }
}
