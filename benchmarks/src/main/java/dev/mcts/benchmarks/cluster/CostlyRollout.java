package dev.mcts.benchmarks.cluster;

import dev.mcts.core.spi.Returns;
import dev.mcts.core.spi.Rollout;
import dev.mcts.examples.problems.ConnectFour;
import dev.mcts.examples.problems.ConnectFourBoard;
import org.apache.commons.rng.UniformRandomProvider;

/** A random game of Connect Four that also pays a cost, and so stands for the rollout of a harder problem. */
record CostlyRollout(Runnable cost) implements Rollout<ConnectFourBoard> {
    private static final ConnectFour GAME = new ConnectFour();

    @Override
    public void run(ConnectFourBoard leaf, int stepsLeft, UniformRandomProvider rng, Returns returns) {
        cost.run();
        double payoff = GAME.payoff(GAME.playout(leaf, rng), 0);
        returns.set(0, payoff);
        returns.set(1, -payoff);
    }
}
