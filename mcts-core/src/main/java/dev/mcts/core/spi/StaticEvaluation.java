package dev.mcts.core.spi;

import dev.mcts.api.GameEvaluator;
import dev.mcts.api.ModelException;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Values the last state of a simulation, and remembers the payoffs seen so as to value a game that is cut off. */
final class StaticEvaluation<S> implements Rollout<S> {
    private final Simulator<S, ?> simulator;
    private final @Nullable GameEvaluator<? super S> evaluator;
    private final double[] lowest;
    private final double[] highest;

    StaticEvaluation(Simulator<S, ?> simulator, @Nullable GameEvaluator<? super S> evaluator) {
        this.simulator = simulator;
        this.evaluator = evaluator;
        lowest = new double[simulator.players()];
        highest = new double[simulator.players()];
        Arrays.fill(lowest, Double.POSITIVE_INFINITY);
        Arrays.fill(highest, Double.NEGATIVE_INFINITY);
        for (double bound : new double[] {simulator.minPayoff(), simulator.maxPayoff()}) {
            for (int player = 0; player < lowest.length && Double.isFinite(bound); player++) {
                see(player, bound);
            }
        }
    }

    @Override
    public void run(S state, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        returns.clear();
        value(state, simulator.isTerminal(state), returns);
    }

    void value(S state, boolean isTerminal, Returns returns) {
        if (isTerminal) {
            for (int player = 0; player < lowest.length; player++) {
                double payoff = simulator.payoff(state, player);
                returns.set(player, payoff);
                see(player, payoff);
            }
        } else {
            returns.cutOff();
            estimate(state, returns);
        }
    }

    void see(int player, double payoff) {
        if (payoff < lowest[player]) {
            lowest[player] = payoff;
        }
        if (payoff > highest[player]) {
            highest[player] = payoff;
        }
    }

    /** Returns the middle of a player's payoffs, or of everyone's while that player has had only one. */
    double middle(int player, Returns returns) {
        double low = lowest[player];
        double high = highest[player];
        if (low >= high) {
            for (int other = 0; other < lowest.length; other++) {
                low = Math.min(low, lowest[other]);
                high = Math.max(high, highest[other]);
            }
        }
        if (low > high) {
            returns.markBlind();
            return 0;
        }
        return low / 2 + high / 2;
    }

    private void estimate(S state, Returns returns) {
        for (int player = 0; player < lowest.length; player++) {
            if (evaluator == null) {
                returns.set(player, simulator.isMdp() ? 0 : middle(player, returns));
                continue;
            }
            double value = evaluator.value(state, player);
            if (!simulator.admits(value)) {
                Object[] arguments = simulator.isMdp() ? new Object[] {state} : new Object[] {state, player};
                throw ModelException.of(
                        "evaluator", "returned " + value + ", but " + simulator.whyRefused(value) + ".", arguments);
            }
            returns.set(player, value);
        }
    }
}
