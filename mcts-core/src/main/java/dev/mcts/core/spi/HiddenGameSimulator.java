package dev.mcts.core.spi;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.HiddenGame;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Calls the rules of a {@link HiddenGame}, on whole states. */
final class HiddenGameSimulator<S, A> extends Simulator<S, A> {
    private final HiddenGame<S, ?, A> game;

    HiddenGameSimulator(HiddenGame<S, ?, A> game) {
        super(game.players(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        this.game = game;
    }

    @Override
    public Simulator<S, A> fork() {
        return new HiddenGameSimulator<>(game);
    }

    @Override
    public int player(S state) {
        return checkedPlayer(state, game.player(state));
    }

    /** Skips the copy of the list that a space makes. Where the list is at fault, the general route says how. */
    @Override
    public A randomAction(S state, UniformRandomProvider rng) {
        List<A> actions = game.actions(state);
        A action = actions == null || actions.isEmpty() ? null : actions.get(rng.nextInt(actions.size()));
        return action != null ? action : super.randomAction(state, rng);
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
}
