package dev.mcts.core.internal.match;

import dev.mcts.api.Mdp;
import dev.mcts.core.spi.Simulator;
import java.util.concurrent.CancellationException;
import java.util.function.LongSupplier;
import org.apache.commons.rng.UniformRandomProvider;

/** One episode that has been played, and what choosing its actions cost. */
public record Episode(double discountedReturn, int steps, boolean cutOff, long simulations, long nanos) {
    /** The discount below which the rest of an episode no longer counts. */
    private static final double NEGLIGIBLE_WEIGHT = 1e-6;

    /** A planner or a policy, for the length of one episode. */
    @FunctionalInterface
    public interface Agent<S, A> {
        Choice<A> choose(S state, int step);
    }

    public record Choice<A>(A action, long simulations) {}

    public static <S, R, A> Episode play(
            Course<S, R, A> course, Agent<R, A> agent, int maxSteps, UniformRandomProvider world, LongSupplier ticker) {
        Mdp<S, A> mdp = course.mdp();
        Simulator<S, A> simulator = Simulator.ofMdp(mdp);
        S state = course.start();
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
            Choice<A> choice = agent.choose(course.shown().apply(state), steps);
            nanos += ticker.getAsLong() - began;
            simulations += choice.simulations();
            if (Thread.currentThread().isInterrupted()) {
                // The search was cut short, so its action says nothing about the planner.
                throw new CancellationException();
            }
            state = simulator.step(state, choice.action(), world);
            total += weight * simulator.reward();
            weight *= simulator.discount();
        }
        return new Episode(total + course.payoff().applyAsDouble(state), steps, false, simulations, nanos);
    }
}
