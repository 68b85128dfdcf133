package dev.mcts.testkit.internal;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Game;
import dev.mcts.api.StochasticGame;
import org.apache.commons.rng.UniformRandomProvider;

/** A {@link Game} seen as a {@link StochasticGame} that never draws, so that one piece of code serves both. */
public record ChancelessGame<S, A>(Game<S, A> game) implements StochasticGame<S, A> {
    @Override
    public int players() {
        return game.players();
    }

    @Override
    public int player(S state) {
        return game.player(state);
    }

    @Override
    public ActionSpace<A> actions(S state) {
        return ActionSpace.of(game.actions(state));
    }

    @Override
    public S next(S state, A action, UniformRandomProvider rng) {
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

    @Override
    public double minPayoff() {
        return game.minPayoff();
    }

    @Override
    public double maxPayoff() {
        return game.maxPayoff();
    }
}
