package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.MutableStochasticGame;
import dev.mcts.api.StochasticGame;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Calls a {@link StochasticGame}. */
final class StochasticGameSimulator<S, A> extends Simulator<S, A> {
    private final StochasticGame<S, A> game;
    private final @Nullable MutableStochasticGame<S, A> mutable;

    StochasticGameSimulator(StochasticGame<S, A> game) {
        super(game.players(), game.minPayoff(), game.maxPayoff());
        this.game = game;
        mutable = game instanceof MutableStochasticGame<S, A> inPlace ? inPlace : null;
    }

    @Override
    public Simulator<S, A> fork() {
        return new StochasticGameSimulator<>(game);
    }

    @Override
    public int player(S state) {
        return checkedPlayer(state, game.player(state));
    }

    @Override
    public S step(S state, A action, UniformRandomProvider rng) {
        S next = game.next(state, action, rng);
        if (next == null) {
            throw nullResult("next", state, action);
        }
        return next;
    }

    @Override
    @Nullable
    MutableStochasticGame<S, A> mutableStates() {
        return mutable;
    }

    @Override
    S stepInPlace(S state, A action, UniformRandomProvider rng) {
        requireNonNull(mutable).play(state, action, rng);
        return state;
    }

    @Override
    public boolean isTerminal(S state) {
        return game.isTerminal(state);
    }

    @Override
    public double payoff(S state, int player) {
        return checkedPayoff(state, player, game.payoff(state, player));
    }

    @Override
    ActionSpace<A> uncheckedActions(S state) {
        return game.actions(state);
    }
}
