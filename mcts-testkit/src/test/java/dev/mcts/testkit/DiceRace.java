package dev.mcts.testkit;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.StochasticGame;
import org.apache.commons.rng.UniformRandomProvider;

/** A sound game with chance: roll a die of one to four sides, and whoever brings the total to 10 wins. */
class DiceRace implements StochasticGame<DiceRace.Total, Integer> {
    record Total(int pips, int mover) {}

    static final Total START = new Total(0, 0);

    @Override
    public int player(Total total) {
        return total.mover();
    }

    @Override
    public ActionSpace<Integer> actions(Total total) {
        return ActionSpace.range(1, 4);
    }

    @Override
    public Total next(Total total, Integer sides, UniformRandomProvider rng) {
        return new Total(total.pips() + 1 + rng.nextInt(sides), 1 - total.mover());
    }

    @Override
    public boolean isTerminal(Total total) {
        return total.pips() >= 10;
    }

    @Override
    public double payoff(Total total, int player) {
        return player == total.mover() ? 0 : 1;
    }
}
