package dev.mcts.testkit;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Box;
import dev.mcts.api.ContinuousMdp;
import dev.mcts.api.Step;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** A sound walk from 0 to 6 with random costs. Tests break it one method at a time. */
class Line implements ContinuousMdp<Integer, Integer> {
    @Override
    public ActionSpace<Integer> actions(Integer place) {
        return ActionSpace.of(List.of(-1, 1));
    }

    @Override
    public Step<Integer> step(Integer place, Integer direction, UniformRandomProvider rng) {
        return new Step<>(Math.max(0, place + direction), -rng.nextInt(3));
    }

    @Override
    public boolean isTerminal(Integer place) {
        return place == 6;
    }

    @Override
    public Box bounds() {
        return Box.of(0, 5);
    }

    @Override
    public double[] coordinates(Integer place) {
        return new double[] {place};
    }
}
