package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.Policy;
import dev.mcts.api.internal.Checks;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The setup of a planner that values new states by playing on from them.
 *
 * @param <S> the state
 * @param <A> the action
 * @param <U> the subclass
 */
public abstract class RolloutSetup<S, A, U extends RolloutSetup<S, A, U>> extends Setup<S, A, U> {
    private static final int NO_LIMIT = Integer.MAX_VALUE;

    private @Nullable Policy<S, A> policy;
    private @Nullable Supplier<? extends Rollout<S>> factory;
    private OptionalInt limit = OptionalInt.empty();

    /** Binds settings to a problem. */
    protected RolloutSetup(Settings settings, Simulator<S, A> problem) {
        super(settings, problem);
    }

    /**
     * Sets how rollouts choose their actions. The default is uniformly at random.
     *
     * @throws IllegalArgumentException if a rollout factory is set
     */
    public final U rollout(Policy<S, A> policy) {
        refuseBoth(factory != null);
        this.policy = requireNonNull(policy, "policy");
        return self();
    }

    /**
     * Replaces rollouts as a whole, for a problem that can play them faster than step by step. The factory is called
     * once for each thread, so a rollout may keep scratch space.
     *
     * @throws IllegalArgumentException if a rollout policy is set
     */
    public final U rolloutFactory(Supplier<? extends Rollout<S>> factory) {
        refuseBoth(policy != null);
        this.factory = requireNonNull(factory, "factory");
        return self();
    }

    /**
     * Sets the most steps of one rollout, after which the evaluator values the state. By default only the horizon
     * limits them, but an evaluator that comes with no setting of rollouts replaces them, as a limit of 0 does.
     *
     * @throws IllegalArgumentException if {@code steps} is negative
     */
    public final U rolloutLimit(int steps) {
        limit = OptionalInt.of(Checks.atLeast("rolloutLimit", steps, 0));
        return self();
    }

    /**
     * Returns one thread's rollout, as the hooks describe it. Unlike a user's, it accepts a terminal state and no steps
     * left, clears the returns first, and always sets a finite return for every player.
     */
    protected final Rollout<S> newRollout(Simulator<S, A> simulator) {
        boolean isPlain =
                policy == null && rolloutSteps() == NO_LIMIT && !settings().hasHorizon();
        if (factory == null && isPlain && simulator instanceof GameSimulator<S, A> game) {
            StaticEvaluation<S> evaluation = newStaticEvaluation(simulator);
            return (leaf, stepsLeft, rng, returns) ->
                    evaluation.run(game.playout(leaf, stepsLeft, rng), 0, rng, returns);
        }
        return assemble(simulator, null);
    }

    /** Returns the same, but tracing each action under its key. A factory's rollout writes its trace itself. */
    protected final Rollout<S> newRollout(Simulator<S, A> simulator, ToIntFunction<? super A> keys) {
        return assemble(simulator, keys);
    }

    /** Returns one that chooses by this policy in place of the user's, and traces its actions if it is given keys. */
    protected final Rollout<S> newRollout(
            Simulator<S, A> simulator, Optional<ToIntFunction<? super A>> keys, Policy<S, A> own) {
        return new SteppedRollout<>(simulator, own, keys.orElse(null), rolloutSteps(), newStaticEvaluation(simulator));
    }

    /** Returns the most steps of a rollout, were there no horizon. */
    protected final int rolloutSteps() {
        return limit.orElse(policy == null && factory == null && hasEvaluator() ? 0 : NO_LIMIT);
    }

    /** Returns the policy of rollouts, if one is set. */
    protected final Optional<Policy<S, A>> rolloutPolicy() {
        return Optional.ofNullable(policy);
    }

    /** Returns whether rollouts come from a factory. */
    protected final boolean hasRolloutFactory() {
        return factory != null;
    }

    /** Returns whether any of the hooks that value states is set, the evaluator included. */
    protected final boolean hasValueHooks() {
        return policy != null || factory != null || limit.isPresent() || hasEvaluator();
    }

    private Rollout<S> assemble(Simulator<S, A> simulator, @Nullable ToIntFunction<? super A> keys) {
        StaticEvaluation<S> evaluation = newStaticEvaluation(simulator);
        return factory == null
                ? new SteppedRollout<>(simulator, policy, keys, rolloutSteps(), evaluation)
                : new CustomRollout<>(
                        simulator, requireNonNull(factory.get(), "the factory's rollout"), rolloutSteps(), evaluation);
    }

    private static void refuseBoth(boolean otherIsSet) {
        Checks.refuse(otherIsSet, "rollout and rolloutFactory cannot be combined");
    }
}
