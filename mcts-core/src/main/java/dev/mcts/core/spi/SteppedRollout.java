package dev.mcts.core.spi;

import dev.mcts.api.ModelException;
import dev.mcts.api.Policy;
import java.util.function.ToIntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Plays on one action at a time, by a policy or at random. */
final class SteppedRollout<S, A> implements Rollout<S> {
    private final Simulator<S, A> simulator;
    private final @Nullable Policy<S, A> policy;
    private final @Nullable ToIntFunction<? super A> keys;
    private final int limit;
    private final StaticEvaluation<S> evaluation;

    SteppedRollout(
            Simulator<S, A> simulator,
            @Nullable Policy<S, A> policy,
            @Nullable ToIntFunction<? super A> keys,
            int limit,
            StaticEvaluation<S> evaluation) {
        this.simulator = simulator;
        this.policy = policy;
        this.keys = keys;
        this.limit = limit;
        this.evaluation = evaluation;
    }

    @Override
    public void run(S leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        returns.clear();
        S state = leaf;
        // The first step makes the one copy of a state that changes in place.
        boolean isMutable = simulator.mutableStates() != null;
        boolean ownsState = false;
        double collected = 0;
        double weight = 1;
        boolean isTerminal = simulator.isTerminal(state);
        for (int steps = Math.min(stepsLeft, limit); steps > 0 && !isTerminal; steps--) {
            A action = choose(state, rng);
            if (keys != null) {
                returns.trace(simulator.player(state), keys.applyAsInt(action));
            }
            state = ownsState ? simulator.stepInPlace(state, action, rng) : simulator.step(state, action, rng);
            ownsState = isMutable;
            collected += weight * simulator.reward();
            weight *= simulator.discount();
            isTerminal = simulator.isTerminal(state);
        }
        evaluation.value(state, isTerminal, returns);
        if (simulator.isMdp()) {
            double total = collected + weight * returns.get(0);
            if (!Double.isFinite(total)) {
                throw new ModelException("The rewards of step from " + leaf + " on add up to " + total
                        + ".\nScale them down, so that every return is finite.");
            }
            returns.set(0, total);
        }
    }

    private A choose(S state, UniformRandomProvider rng) {
        if (policy == null) {
            return simulator.randomAction(state, rng);
        }
        A action = policy.choose(state, rng);
        if (action == null) {
            throw ModelException.of("rollout", "returned null.", state);
        }
        return action;
    }
}
