package dev.mcts.core.internal.uct;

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
        @Nullable Policy<S, A> rolloutPolicy,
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
                null,
                (simulator, keys) -> unused.apply(simulator),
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
                rolloutPolicy,
                rollouts,
                evaluations);
    }

    /** Makes one thread's way to value a leaf, tracing its actions if it is given keys. */
    public interface Rollouts<S, A> {
        Rollout<S> create(Simulator<S, A> simulator, @Nullable ToIntFunction<A> tracedKeys);
    }
}
