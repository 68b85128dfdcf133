package dev.mcts.core;

import dev.mcts.api.Mdp;
import dev.mcts.api.ModelException;
import dev.mcts.api.Step;
import java.util.concurrent.CancellationException;
import java.util.function.LongSupplier;
import org.apache.commons.rng.UniformRandomProvider;

/** One episode that has been played, and what choosing its actions cost. */
record Episode(double discountedReturn, int steps, boolean cutOff, long simulations, long nanos) {
    /** The discount below which the rest of an episode no longer counts. */
    private static final double NEGLIGIBLE_WEIGHT = 1e-6;

    /** A planner or a policy, for the length of one episode. */
    @FunctionalInterface
    interface Agent<S, A> {
        Choice<A> choose(S state, int step);
    }

    record Choice<A>(A action, long simulations) {}

    static <S, A> Episode play(
            Mdp<S, A> mdp, S start, Agent<S, A> agent, int maxSteps, UniformRandomProvider world, LongSupplier ticker) {
        double discount = mdp.discount();
        if (!(discount >= 0 && discount <= 1)) {
            throw ModelException.of("discount", "must be in [0, 1], but was " + discount);
        }
        S state = start;
        double total = 0;
        double weight = 1;
        int steps = 0;
        long simulations = 0;
        long nanos = 0;
        for (; !mdp.isTerminal(state) && weight >= NEGLIGIBLE_WEIGHT; steps++) {
            if (steps == maxSteps) {
                return new Episode(total, steps, true, simulations, nanos);
            }
            long began = ticker.getAsLong();
            Choice<A> choice = agent.choose(state, steps);
            nanos += ticker.getAsLong() - began;
            simulations += choice.simulations();
            if (Thread.currentThread().isInterrupted()) {
                // The search was cut short, so its action says nothing about the planner.
                throw new CancellationException();
            }
            Step<S> step = mdp.step(state, choice.action(), world);
            if (step == null || step.state() == null || !Double.isFinite(step.reward())) {
                throw ModelException.of(
                        "step", "must give a state and a finite reward, but gave " + step, state, choice.action());
            }
            total += weight * step.reward();
            weight *= discount;
            state = step.state();
        }
        return new Episode(total, steps, false, simulations, nanos);
    }
}
