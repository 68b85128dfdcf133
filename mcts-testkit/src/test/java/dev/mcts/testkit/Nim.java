package dev.mcts.testkit;

import dev.mcts.api.Game;
import java.util.List;

/** A sound game: take one to three stones, and the last stone wins. Tests break it one method at a time. */
class Nim implements Game<Nim.Pile, Integer> {
    record Pile(int stones, int mover) {}

    static final Pile START = new Pile(10, 0);

    @Override
    public int player(Pile pile) {
        return pile.mover();
    }

    @Override
    public List<Integer> actions(Pile pile) {
        return List.of(1, 2, 3).subList(0, Math.min(3, pile.stones()));
    }

    @Override
    public Pile next(Pile pile, Integer taken) {
        return new Pile(pile.stones() - taken, 1 - pile.mover());
    }

    @Override
    public boolean isTerminal(Pile pile) {
        return pile.stones() <= 0;
    }

    @Override
    public double payoff(Pile pile, int player) {
        return player == pile.mover() ? -1 : 1;
    }
}
