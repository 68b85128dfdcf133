package dev.mcts.curling;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Positions for tests. */
final class Positions {
    private Positions() {}

    static UniformRandomProvider rng(long seed) {
        return RandomSource.XO_SHI_RO_256_PP.create(seed);
    }

    /** Returns a stone placed relative to the tee. */
    static Stone stone(int slot, double right, double beyond) {
        return new Stone(slot, right, Sheet.TEE_LINE + beyond);
    }

    static Position before(int shot, Stone... stones) {
        return Position.of(shot, Arrays.asList(stones));
    }

    /** Plays uniformly random intents, which leave more stones in play than the policy does. */
    static Position random(int shot, UniformRandomProvider rng) {
        Position position = Position.START;
        while (position.shot() < shot) {
            position = Curling.STANDARD.next(
                    position, Curling.STANDARD.actions(position).sample(rng), rng);
        }
        return position;
    }

    /** Returns the furthest that a stone is from its twin, or infinity if the slots in play differ. */
    static double difference(List<Stone> one, List<Stone> other) {
        if (!slots(one).equals(slots(other))) {
            return Double.POSITIVE_INFINITY;
        }
        double worst = 0;
        for (int index = 0; index < one.size(); index++) {
            worst = Math.max(worst, distance(one.get(index), other.get(index)));
        }
        return worst;
    }

    static double distance(Stone one, Stone other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }

    static List<Integer> slots(List<Stone> stones) {
        return stones.stream().map(Stone::slot).toList();
    }
}
