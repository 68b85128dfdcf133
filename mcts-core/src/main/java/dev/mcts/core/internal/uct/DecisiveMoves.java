package dev.mcts.core.internal.uct;

import dev.mcts.api.ActionSpace;
import dev.mcts.api.Policy;
import dev.mcts.core.spi.Simulator;
import org.apache.commons.rng.UniformRandomProvider;

/** Takes a win in one if there is any, and otherwise leaves the choice to the policy beneath. */
record DecisiveMoves<S, A>(Simulator<S, A> game, Policy<S, A> beneath) implements Policy<S, A> {
    @Override
    public A choose(S state, UniformRandomProvider rng) {
        int mover = game.player(state);
        ActionSpace<A> space = game.actions(state);
        for (int index = 0; index < space.listed().size(); index++) {
            A action = game.listed(state, space, index);
            S next = game.step(state, action, rng);
            if (game.isTerminal(next) && isWin(next, mover)) {
                return action;
            }
        }
        return beneath.choose(state, rng);
    }

    /** The highest payoff that the game declares is a win, and so is one above everyone else's. */
    private boolean isWin(S end, int mover) {
        double payoff = game.payoff(end, mover);
        boolean isAhead = game.players() > 1;
        for (int player = 0; player < game.players() && isAhead; player++) {
            isAhead = player == mover || payoff > game.payoff(end, player);
        }
        return isAhead || payoff >= game.maxPayoff();
    }
}
