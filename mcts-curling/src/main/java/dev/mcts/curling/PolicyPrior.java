package dev.mcts.curling;

import dev.mcts.continuous.ActionPrior;
import dev.mcts.core.spi.PortableMath;
import java.util.List;

/** Values an intent below the cell's mean by as much as the policy dislikes it: {@code scale * ln(top weight / its)}. */
record PolicyPrior(double scale) implements ActionPrior<Position, Intent> {
    @Override
    public void fill(Position position, List<Intent> intents, double mean, double[] values) {
        HouseControl standing = HouseControl.of(position.layout);
        // Intents come heaviest first, in a few runs of equal weight.
        int top = intents.get(0).play.weight(standing);
        int weightOfRun = top;
        double value = mean;
        for (int index = 0; index < intents.size(); index++) {
            int weight = intents.get(index).play.weight(standing);
            if (weight != weightOfRun) {
                weightOfRun = weight;
                value = mean - scale * PortableMath.log((double) top / weight);
            }
            values[index] = value;
        }
    }
}
