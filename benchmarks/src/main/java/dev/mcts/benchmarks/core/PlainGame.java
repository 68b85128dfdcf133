package dev.mcts.benchmarks.core;

import dev.mcts.api.Game;
import java.util.List;

/** A game of two players with only the required methods, as a user would first write it. */
record PlainGame<S, A>(Game<S, A> game) implements Game<S, A> {
    @Override
    public int player(S state) {
        return game.player(state);
    }

    @Override
    public List<A> actions(S state) {
        return game.actions(state);
    }

    @Override
    public S next(S state, A action) {
        return game.next(state, action);
    }

    @Override
    public boolean isTerminal(S state) {
        return game.isTerminal(state);
    }

    @Override
    public double payoff(S state, int player) {
        return game.payoff(state, player);
    }
}
