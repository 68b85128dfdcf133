package dev.mcts.benchmarks.mdp;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Mdp;
import dev.mcts.api.Step;
import org.apache.commons.rng.UniformRandomProvider;

/** A square to cross, where a move goes to either side one time in ten. It has no table, so its size costs only the planner. */
final class WindyField implements Mdp<Integer, Integer> {
    private static final ActionSpace<Integer> MOVES = ActionSpace.range(0, 3);

    private final int side;
    long steps;

    WindyField(int side) {
        this.side = side;
    }

    @Override
    public ActionSpace<Integer> actions(Integer cell) {
        return MOVES;
    }

    @Override
    public Step<Integer> step(Integer cell, Integer move, UniformRandomProvider rng) {
        steps++;
        int gust = rng.nextInt(10);
        int heading = (move + (gust == 0 ? 1 : gust == 1 ? 3 : 0)) % 4;
        int x = Math.max(0, Math.min(side - 1, cell % side + (heading % 2 == 0 ? 1 - heading : 0)));
        int y = Math.max(0, Math.min(side - 1, cell / side + (heading % 2 == 1 ? 2 - heading : 0)));
        return new Step<>(y * side + x, -1);
    }

    @Override
    public boolean isTerminal(Integer cell) {
        return cell == side * side - 1;
    }
}
