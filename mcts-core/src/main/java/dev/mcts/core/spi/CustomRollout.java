package dev.mcts.core.spi;

import dev.mcts.api.ModelException;
import org.apache.commons.rng.UniformRandomProvider;

/** Shields a user's rollout from states with nothing left to play, and the planner from its mistakes. */
final class CustomRollout<S> implements Rollout<S> {
    private final Simulator<S, ?> simulator;
    private final Rollout<S> rollout;
    private final int limit;
    private final StaticEvaluation<S> evaluation;

    CustomRollout(Simulator<S, ?> simulator, Rollout<S> rollout, int limit, StaticEvaluation<S> evaluation) {
        this.simulator = simulator;
        this.rollout = rollout;
        this.limit = limit;
        this.evaluation = evaluation;
    }

    @Override
    public void run(S leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        returns.clear();
        int steps = Math.min(stepsLeft, limit);
        boolean isTerminal = simulator.isTerminal(leaf);
        if (isTerminal || steps == 0) {
            evaluation.value(leaf, isTerminal, returns);
            return;
        }
        rollout.run(leaf, steps, rng, returns);
        for (int player = 0; player < simulator.players(); player++) {
            double value = returns.get(player);
            if (simulator.admits(value)) {
                evaluation.see(player, value);
            } else if (Double.isNaN(value) && returns.isCutOff() && !simulator.isMdp()) {
                returns.set(player, evaluation.middle(player, returns));
            } else {
                throw ModelException.of(
                        "Rollout.run",
                        "left player " + player + " the return " + value + ", but " + simulator.whyRefused(value)
                                + ".\nSet such a one for every player.",
                        leaf);
            }
        }
    }
}
