package dev.mcts.core.spi;

import static java.util.Objects.requireNonNull;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Game;
import dev.mcts.api.MutableGame;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** Calls a {@link Game}. */
final class GameSimulator<S, A> extends Simulator<S, A> {
    private final Game<S, A> game;
    private final @Nullable MutableGame<S, A> mutable;

    GameSimulator(Game<S, A> game) {
        super(game.players(), game.minPayoff(), game.maxPayoff());
        this.game = game;
        mutable = game instanceof MutableGame<S, A> inPlace ? inPlace : null;
    }

    @Override
    public Simulator<S, A> fork() {
        return new GameSimulator<>(game);
    }

    @Override
    public boolean hasChance() {
        return false;
    }

    @Override
    public boolean hasValueStates() {
        return game.hasValueStates();
    }

    @Override
    @Nullable
    MutableGame<S, A> mutableStates() {
        return mutable;
    }

    @Override
    S stepInPlace(S state, A action, UniformRandomProvider rng) {
        requireNonNull(mutable).play(state, action);
        return state;
    }

    @Override
    public int player(S state) {
        return checkedPlayer(state, game.player(state));
    }

    @Override
    public A randomAction(S state, UniformRandomProvider rng) {
        A action = game.randomAction(state, rng);
        if (action == null) {
            throw nullResult("randomAction", state);
        }
        return action;
    }

    @Override
    public S step(S state, A action, UniformRandomProvider rng) {
        S next = game.next(state, action);
        if (next == null) {
            throw nullResult("next", state, action);
        }
        return next;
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
        List<A> actions = game.actions(state);
        if (actions == null) {
            throw nullResult("actions", state);
        }
        return ActionSpace.of(actions);
    }

    /** Returns the end of the game's own playout, or the state itself where nothing is left to play. */
    S playout(S state, int stepsLeft, UniformRandomProvider rng) {
        if (stepsLeft == 0 || game.isTerminal(state)) {
            return state;
        }
        S last = game.playout(state, rng);
        if (last == null) {
            throw nullResult("playout", state);
        }
        return last;
    }
}
